package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.ФорматИгры;
import avt.ХодКогорт;
import avt.Хроника;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cohorts in each format. {@link ТаблицыКогорт} words them. */
record ОтчётКогорт(ХодКогорт ход, Хроника хроника, ФорматИгры формат) implements ОтчётМеханики {
  /**
   * With more kinds than this, the text sums up traits and hosts, and the page folds its tables.
   */
  private static final int РОДОВ_ПОДРОБНО = 12;

  @Override
  public boolean впереди() {
    return true;
  }

  @Override
  public Set<String> величины() {
    return ход.роды().stream().map(ХодКогорт.Род::имя).collect(Collectors.toSet());
  }

  @Override
  public void данные(ПотокДанных поток) throws IOException {
    поток.объект(
        "cohorts",
        () -> {
          поток.поле("age", ход.возраст());
          поток.поле("unit", ход.единица());
          поток.объекты("kinds", ход.роды(), род -> род(поток, род));
          поток.объекты(
              "rehosted",
              ход.переезды(),
              переезд -> {
                поток.поле("from", переезд.откуда());
                поток.поле("to", переезд.куда());
                поток.поле("guests", переезд.гостей());
              });
          поток.объекты(
              "budgets",
              ход.бюджеты(),
              бюджет -> {
                поток.поле("name", бюджет.имя());
                поток.поле("supply", бюджет.запас());
                поток.поле("used", бюджет.занято());
              });
          поток.поле("sums", ход.суммы());
          поток.поле("interactions", ход.встречи());
        });
  }

  private static void род(ПотокДанных поток, ХодКогорт.Род род) throws IOException {
    поток.поле("name", род.имя());
    поток.поле("group", род.группа());
    поток.поле("start", род.было());
    поток.поле("born", род.рождено());
    поток.поле("ended", род.ушло());
    поток.поле("destroyed", род.разрушено());
    поток.поле("count", род.число());
    поток.поле("batches", род.партий());
    поток.поле("traits", род.черты());
    поток.поле("hosts", род.хозяева());
  }

  @Override
  public void текст(Лист лист, boolean целиком) {
    var таблицы = new ТаблицыКогорт(ход, формат);
    лист.пропуск().абзац(таблицы.возраст());
    таблицы.роды(целиком).на(лист);
    long пустых = ход.роды().stream().filter(род -> !ТаблицыКогорт.жил(род)).count();
    if (!целиком && пустых > 0) {
      лист.абзац("  ", формат.слова().текст("census.empty", пустых));
    }
    таблицы.переезды().на(лист);
    таблицы
        .состав(целиком || ход.роды().size() <= РОДОВ_ПОДРОБНО)
        .forEach(таблица -> таблица.на(лист));
    таблицы.итоги().forEach(таблица -> таблица.на(лист));
  }

  @Override
  public void разделы(Страница страница) {
    var таблицы = new ТаблицыКогорт(ход, формат);
    var части = new ArrayList<>(List.of(Вёрстка.абзац(таблицы.возраст())));
    части.addAll(new ГрафикиКогорт(ход, хроника.запасы(), формат).части());
    Stream.of(
            List.of(таблицы.роды(false), таблицы.переезды()), таблицы.состав(true), таблицы.итоги())
        .flatMap(List::stream)
        .filter(таблица -> !таблица.строки().isEmpty())
        .map(
            таблица ->
                Вёрстка.складка(
                    таблица.заголовок(),
                    ход.роды().size() <= РОДОВ_ПОДРОБНО,
                    List.of(таблица.таблица())))
        .forEach(части::add);
    страница.раздел("cohorts", формат.слова().текст("census.page.title"), части);
  }

  @Override
  public Map<String, ЗаписьФайлов.Содержание> файлы(ФайлыТаблиц ведомости) {

    return ImmutableMap.of(
        "cohorts.csv",
        ведомости.файл(
            "kind start born ended destroyed members batches",
            ход.роды(),
            род ->
                List.of(
                    род.имя(),
                    род.было(),
                    род.рождено(),
                    род.ушло(),
                    род.разрушено(),
                    род.число(),
                    род.партий())),
        "rehosted.csv",
        ведомости.файл(
            "from to guests",
            ход.переезды(),
            его -> List.of(его.откуда(), его.куда(), его.гостей())));
  }
}
