package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.Показание;
import avt.Хроника;
import java.io.IOException;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A game's indicators in each format. */
record ОтчётИндикаторов(List<Показание> показания, Хроника хроника, ФорматИгры формат)
    implements ОтчётМеханики {
  @Override
  public boolean впереди() {
    return true;
  }

  @Override
  public void данные(ПотокДанных поток) throws IOException {
    поток.объекты(
        "indicators",
        показания,
        показание -> {
          поток.поле("name", показание.имя());
          поток.поле("title", заголовок(показание));
          поток.поле("value", показание.значение());
          поток.поле("position", показание.положение());
          поток.поле("band", полоса(показание));
          поток.поле("colour", показание.цвет());
        });
  }

  @Override
  public void текст(Лист лист, boolean целиком) {
    var таблица = new Таблица("<>><");
    показания.forEach(
        его -> таблица.строка(заголовок(его), значение(его), процент(его), полоса(его).orElse("")));
    таблица.на(лист.пропуск().строка(формат.слова().текст("indicator.title") + ":"));
  }

  @Override
  public void разделы(Страница страница) {
    var части =
        new ArrayList<>(List.of(Вёрстка.рядом(показания.stream().map(this::шкала).toList())));
    части.addAll(new ГрафикиЗапасов(формат, 0).части(хроника.ходИндикаторов()));
    страница.раздел("indicators", формат.слова().текст("indicator.title"), части);
  }

  private Фрагмент шкала(Показание показание) {
    return Фрагмент.из(
        "gauge",
        "name",
        заголовок(показание),
        "value",
        значение(показание),
        "band",
        полоса(показание).orElse(""),
        "colour",
        показание.цвет().stream().toList(),
        "at",
        показание.положение().isPresent() ? List.of(процент(показание)) : List.of());
  }

  @Override
  public Map<String, ЗаписьФайлов.Содержание> файлы(ФайлыТаблиц ведомости) {
    var строки = ФайлыТаблиц.точки(хроника.ходИндикаторов());
    return Map.of("indicators.csv", ведомости.файл("indicator period value", строки));
  }

  private String заголовок(Показание показание) {
    return показание.заголовок().на(формат.слова().язык()).orElse(формат.надпись(показание.имя()));
  }

  private String значение(Показание показание) {
    return показание
        .значение()
        .map(формат.слова()::кратко)
        .orElse(формат.слова().текст("indicator.no_value"));
  }

  private static String процент(Показание показание) {
    return показание
        .положение()
        .map(
            доля ->
                доля.movePointRight(2)
                        .setScale(1, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                    + "%")
        .orElse("");
  }

  private Optional<String> полоса(Показание показание) {
    return показание.полоса().flatMap(текст -> текст.на(формат.слова().язык()));
  }
}
