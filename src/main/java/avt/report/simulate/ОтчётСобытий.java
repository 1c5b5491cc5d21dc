package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.ХодСобытий;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Events and modifiers in each format. {@link ТаблицыСобытий} words them. */
record ОтчётСобытий(ХодСобытий ход, ФорматИгры формат) implements ОтчётМеханики {
  private static final int СТРОК_В_ТЕКСТЕ = 20;
  private static final int СТРОК_НА_СТРАНИЦЕ = 60;

  @Override
  public void данные(ПотокДанных поток) throws IOException {
    поток.объекты(
        "events",
        ход.события(),
        событие -> {
          имя(поток, событие.имя(), событие.место());
          поток.поле("time", событие.время());
        });
    поток.объекты(
        "answers",
        ход.ответы(),
        ответ -> {
          имя(поток, ответ.событие(), ответ.место());
          поток.поле("time", ответ.время());
          поток.поле("option", ответ.вариант());
          поток.поле("by", ответ.поСроку() ? "deadline" : "player");
        });
    поток.объекты(
        "modifiers",
        ход.модификаторы(),
        модификатор -> {
          имя(поток, модификатор.имя(), модификатор.место());
          поток.поле("count", модификатор.штук());
          поток.поле("amounts", модификатор.суммы());
          поток.поле("until", модификатор.конец());
          поток.поле("active", модификатор.действует());
        });
    поток.объекты(
        "open_choices",
        ход.выборы(),
        выбор -> {
          имя(поток, выбор.событие(), выбор.место());
          поток.поле("options", выбор.варианты());
          поток.поле("deadline", выбор.срок());
          поток.поле("default", выбор.поУмолчанию());
        });
  }

  private static void имя(ПотокДанных поток, String имя, Optional<String> место)
      throws IOException {
    поток.поле("name", имя);
    if (место.isPresent()) {
      поток.поле("place", место);
    }
  }

  @Override
  public void текст(Лист лист, boolean целиком) {
    var таблицы = new ТаблицыСобытий(ход, формат, целиком ? Integer.MAX_VALUE : СТРОК_В_ТЕКСТЕ);
    if (ход.события().isEmpty()) {
      лист.пропуск().строка(формат.слова().текст("ledger.events.none"));
    }
    таблицы.все().forEach(таблица -> таблица.на(лист));
    if (таблицы.сокращены()) {
      лист.пропуск().абзац(формат.слова().текст("ledger.events.all"));
    }
  }

  @Override
  public void разделы(Страница страница) {
    Слова слова = формат.слова();
    var таблицы = new ТаблицыСобытий(ход, формат, СТРОК_НА_СТРАНИЦЕ);
    var части = new ArrayList<Фрагмент>();
    части.add(
        ход.события().isEmpty()
            ? Вёрстка.абзац(слова.текст("ledger.events.none"))
            : таблицы.события().таблица());
    таблицы.все().stream().skip(1).forEach(таблица -> части.addAll(таблица.части()));
    if (таблицы.сокращены()) {
      части.add(Вёрстка.примечание(слова.текст("ledger.page.summed")));
    }
    страница.раздел("events", слова.текст("ledger.events"), части);
  }

  @Override
  public Map<String, ЗаписьФайлов.Содержание> файлы(ФайлыТаблиц ведомости) {

    return ImmutableMap.of(
        "events.csv",
            ведомости.файл(
                "period event place",
                ход.события(),
                его -> List.of(его.время(), его.имя(), его.место())),
        "answers.csv",
            ведомости.файл(
                "period event place option by",
                ход.ответы(),
                его ->
                    List.of(
                        его.время(),
                        его.событие(),
                        его.место(),
                        его.вариант(),
                        его.поСроку() ? "deadline" : "player")));
  }

  @Override
  public Map<String, List<BigDecimal>> моменты() {
    return ход.события().stream()
        .collect(
            Collectors.groupingBy(
                его -> формат.надпись(его.имя()),
                LinkedHashMap::new,
                Collectors.mapping(ХодСобытий.Событие::время, Collectors.toList())));
  }
}
