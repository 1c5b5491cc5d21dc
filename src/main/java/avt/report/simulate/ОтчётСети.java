package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.ГрафикиЗапасов;
import avt.report.kit.page.Диаграмма;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import avt.ХодСети;
import avt.Хроника;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A production network in each format. {@link ТаблицыСети} words it. */
record ОтчётСети(ХодСети ход, Хроника хроника, ФорматИгры формат) implements ОтчётМеханики {
  private static final int СТРОК_В_ТЕКСТЕ = 15;
  private static final int СТРОК_НА_СТРАНИЦЕ = 60;

  /** A limit's name in JSON, in CSV and in the dictionary. */
  static String код(ХодСети.Предел предел) {
    return switch (предел) {
      case СКОРОСТЬ -> "speed";
      case ОБЩАЯ_СКОРОСТЬ -> "joint_speed";
      case ВЕЛИЧИНА -> "quantity";
      case ВМЕСТИМОСТЬ -> "capacity";
      case ЗАПАС -> "stock";
      case НЕТ_КОПИЙ -> "copies";
      case НЕ_НАЙДЕН -> "none";
    };
  }

  @Override
  public void данные(ПотокДанных поток) throws IOException {
    поток.поле(
        "network",
        Maps.transformValues(
            Maps.uniqueIndex(ход.звенья(), ХодСети.Звено::имя), ХодСети.Звено::запасы));
    поток.объекты(
        "nodes",
        ход.звенья(),
        звено -> {
          поток.поле("name", звено.имя());
          поток.поле("throughput", звено.оборот());
          поток.поле("progress", звено.цикл().map(ХодСети.Цикл::ход));
          поток.поле("cycles", звено.цикл().map(ХодСети.Цикл::закрыто));
          поток.поле("starved", звено.цикл().map(ХодСети.Цикл::простой));
          поток.поле("blocked", звено.цикл().map(ХодСети.Цикл::блокировка));
        });
    поток.объекты(
        "links",
        ход.связи(),
        связь -> {
          поток.поле("from", связь.откуда());
          поток.поле("to", связь.куда());
          поток.поле("resource", связь.ресурс());
          поток.поле("amount", связь.прошло());
          поток.поле("flow", связь.заПериод());
          поток.поле("waiting", связь.ждёт());
        });
    поток.объекты(
        "bottlenecks",
        ход.продукты(),
        продукт -> {
          ХодСети.УзкоеМесто место = продукт.узкоеМесто();
          поток.поле("product", продукт.ресурс());
          поток.поле("made", продукт.сделано());
          поток.поле("limit", код(место.предел()));
          поток.поле("at", место.имена());
          поток.поле("speedup", место.ускорение());
          поток.поле("gain", место.прибавка());
          поток.поле("measured", место.измерено());
        });
  }

  @Override
  public void текст(Лист лист, boolean целиком) {
    var таблицы = new ТаблицыСети(ход, формат, целиком ? Integer.MAX_VALUE : СТРОК_В_ТЕКСТЕ);
    if (!ход.продукты().isEmpty()) {
      лист.пропуск().строка(формат.слова().текст("flow.bottlenecks") + ":");
    }
    таблицы.узкиеМеста().forEach(строка -> лист.абзац("  - ", строка));
    таблицы.оБюджете().ifPresent(строка -> лист.пропуск().абзац(строка));
    таблицы.звенья().на(лист);
    таблицы.связи().на(лист);
    if (таблицы.сокращены()) {
      лист.пропуск()
          .абзац(формат.слова().текст("flow.cut.text", СТРОК_В_ТЕКСТЕ, ход.звенья().size()));
    }
  }

  @Override
  public void разделы(Страница страница) {
    Слова слова = формат.слова();
    var таблицы = new ТаблицыСети(ход, формат, СТРОК_НА_СТРАНИЦЕ);
    if (!ход.продукты().isEmpty()) {
      var выводы = new ArrayList<>(List.of(Вёрстка.список(таблицы.узкиеМеста())));
      таблицы.оБюджете().map(Вёрстка::абзац).ifPresent(выводы::add);
      выводы.add(Вёрстка.примечание(слова.текст("flow.bottlenecks.about")));
      страница.раздел("bottlenecks", слова.текст("flow.bottlenecks"), выводы);
    }
    var части = new ArrayList<Фрагмент>();
    части.add(Диаграмма.нарисовать(new СхемаСети(ход, формат).схема(СТРОК_НА_СТРАНИЦЕ)));
    части.add(Вёрстка.примечание(слова.текст("flow.graph.about")));
    части.addAll(таблицы.звенья().части());
    части.addAll(таблицы.связи().части());
    if (таблицы.сокращены()) {
      части.add(
          Вёрстка.примечание(слова.текст("flow.cut.page", СТРОК_НА_СТРАНИЦЕ, ход.звенья().size())));
    }
    страница.раздел("network", слова.текст("flow.title"), части);
    страница.раздел("node-stocks", слова.текст("flow.stocks"), графики());
  }

  private List<Фрагмент> графики() {
    var линии = new LinkedHashMap<String, List<Аналитика.Точка>>();
    хроника
        .запасыСети()
        .forEach(
            (звено, ряды) ->
                ряды.forEach(
                    (ресурс, ряд) ->
                        линии.put(формат.надпись(звено) + ": " + формат.надпись(ресурс), ряд)));
    var части = new ArrayList<>(new ГрафикиЗапасов(формат, 0).части(линии));
    int всего = ход.звенья().stream().mapToInt(звено -> звено.запасы().size()).sum();
    части.add(
        Вёрстка.примечание(
            формат
                .слова()
                .текст(
                    линии.size() < всего ? "flow.stocks.cut" : "flow.stocks.about",
                    линии.size(),
                    всего)));
    return части;
  }

  @Override
  public Map<String, ЗаписьФайлов.Содержание> файлы(ФайлыТаблиц ведомости) {

    var запасы = new ArrayList<List<?>>();
    for (ХодСети.Звено звено : ход.звенья()) {
      звено
          .запасы()
          .forEach(
              (ресурс, запас) ->
                  запасы.add(
                      List.of(
                          звено.имя(),
                          ресурс,
                          запас,
                          Optional.ofNullable(звено.оборот().get(ресурс)),
                          звено.цикл().map(ХодСети.Цикл::ход),
                          звено.цикл().map(ХодСети.Цикл::простой),
                          звено.цикл().map(ХодСети.Цикл::блокировка))));
    }
    var замеры = ФайлыТаблиц.поИменам(хроника.запасыСети(), ФайлыТаблиц::точки);
    return ImmutableMap.of(
        "nodes.csv", ведомости.файл("node resource stock flow progress starved blocked", запасы),
        "links.csv",
            ведомости.файл(
                "from to resource amount flow",
                ход.связи(),
                её -> List.of(её.откуда(), её.куда(), её.ресурс(), её.прошло(), её.заПериод())),
        "bottlenecks.csv",
            ведомости.файл(
                "resource made limit at speedup gain measured", ход.продукты(), ОтчётСети::строка),
        "node-stocks.csv", ведомости.файл("node resource period stock", замеры),
        "network.dot",
            вывод -> new СхемаСети(ход, формат).схема(Integer.MAX_VALUE).написать(вывод));
  }

  private static List<?> строка(ХодСети.Продукт продукт) {
    ХодСети.УзкоеМесто место = продукт.узкоеМесто();
    return List.of(
        продукт.ресурс(),
        продукт.сделано(),
        код(место.предел()),
        String.join(" ", место.имена()),
        место.ускорение(),
        место.прибавка(),
        место.измерено());
  }
}
