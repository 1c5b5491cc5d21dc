package avt.report.orders;

import avt.document.ПотокДанных;
import avt.report.kit.csv.Ведомость;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Распорядок;
import avt.Распорядок.Строка;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Every order of a plan, unfolded and unrounded, as JSON and as files beside a page. */
public record ДанныеЗаказов(ФорматИгры формат, Распорядок распорядок) {
  /** The fields {@code orders} and {@code late}. */
  public void написать(ПотокДанных поток) throws IOException {
    List<Строка> строки = распорядок.строки();
    var имена = new ФорматЗаказов(формат, строки);
    поток.объекты(
        "orders",
        IntStream.range(0, строки.size()).boxed().toList(),
        место -> {
          Строка строка = строки.get(место);
          поток.поле("step", строка.шаг());
          поток.поле("name", имена.имя(строка));
          поток.поле("action", строка.действие());
          поток.поле("units", строка.единиц());
          поток.поле("time", строка.время());
          поток.поле("ready", строка.готово());
          поток.поле("price", строка.цена());
          поток.поле("waited_for", строка.чегоЖдали());
          поток.поле("stocks", строка.запасы());
          поток.поле("income", строка.доход());
          поток.поле("slack", резерв(место));
          поток.поле("visit", строка.визит().map(Распорядок.Визит::начало));
          поток.поле("queued", строка.изОчереди());
        });
    поток.поле(
        "late",
        распорядок
            .резервы()
            .map(резервы -> ImmutableMap.of("by", резервы.опоздание(), "loss", резервы.потеря())));
  }

  private Optional<BigDecimal> резерв(int место) {
    return распорядок
        .резервы()
        .map(Распорядок.Резервы::поСтрокам)
        .filter(все -> !все.isEmpty())
        .map(все -> все.get(место));
  }

  /** {@code orders.csv}, and {@code plan.ics} for a plan of check-ins with dates. */
  public Map<String, ЗаписьФайлов.Содержание> файлы() {
    var файлы = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    файлы.put("orders.csv", таблица());
    if (формат.паспорт().сДатой()
        && распорядок.строки().stream().anyMatch(строка -> строка.визит().isPresent())) {
      файлы.put("plan.ics", new Календарь(формат, распорядок)::написать);
    }
    return файлы;
  }

  public ЗаписьФайлов.Содержание таблица() {
    Слова слова = формат.слова();
    List<Строка> строки = распорядок.строки();
    var имена = new ФорматЗаказов(формат, строки);
    var часы = new ЧасыПлана(формат, строки);
    Map<String, Function<Строка, Map<String, ? extends Number>>> суммы =
        ImmutableMap.of("price", Строка::цена, "stock", Строка::запасы, "income", Строка::доход);
    var шапка =
        new ArrayList<>(
            new ФайлыТаблиц(слова, "export.column")
                .шапка("clock order time action ordered ready waited slack visit"));
    var столбцы = new ArrayList<Function<Строка, Optional<Number>>>();
    суммы.forEach(
        (вид, откуда) -> {
          for (String имя : формат.паспорт().величины()) {
            if (строки.stream().anyMatch(строка -> откуда.apply(строка).containsKey(имя))) {
              шапка.add(слова.текст("export.column.of." + вид, имя));
              столбцы.add(строка -> Optional.ofNullable(откуда.apply(строка).get(имя)));
            }
          }
        });
    return Ведомость.файл(
        слова.язык(),
        шапка,
        () ->
            IntStream.range(0, строки.size())
                .<List<?>>mapToObj(
                    место -> {
                      Строка строка = строки.get(место);
                      var ячейки =
                          new ArrayList<Object>(
                              List.of(
                                  часы.сДнём(ЧасыПлана.когда(строка)),
                                  имена.имя(строка),
                                  строка.время(),
                                  строка.действие(),
                                  строка.единиц(),
                                  строка.готово(),
                                  String.join(" ", строка.чегоЖдали()),
                                  резерв(место),
                                  строка.визит().map(Распорядок.Визит::начало)));
                      столбцы.forEach(столбец -> ячейки.add(столбец.apply(строка)));
                      return ячейки;
                    })
                .iterator());
  }
}
