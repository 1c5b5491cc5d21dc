package avt.report.simulate;

import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.ХодСобытий;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The lists of events, answers, modifiers and open choices as tables.
 *
 * @param предел a list of more rows is summed up by name
 */
record ТаблицыСобытий(ХодСобытий ход, ФорматИгры формат, int предел) {
  List<ТаблицаОтчёта> все() {
    return List.of(события(), ответы(), модификаторы(), выборы());
  }

  boolean сокращены() {
    return Stream.of(ход.события(), ход.ответы(), ход.модификаторы(), ход.выборы())
        .anyMatch(список -> список.size() > предел);
  }

  private String имя(String имя, Optional<String> место) {
    return формат.надпись(имя) + место.map(где -> " (" + формат.надпись(где) + ")").orElse("");
  }

  ТаблицаОтчёта события() {
    Function<ХодСобытий.Событие, String> имя = его -> имя(его.имя(), его.место());
    if (ход.события().size() <= предел) {
      return таблица(
          "events",
          ">><",
          "period clock event",
          ход.события(),
          его -> List.of(формат.периоды(его.время()), формат.поЧасам(его.время()), имя.apply(его)));
    }
    return таблица(
        "events",
        "<>>>",
        "event times first last",
        группы(ход.события(), его -> List.of(его.имя(), его.место())),
        все ->
            List.of(
                имя.apply(все.get(0)),
                Integer.toString(все.size()),
                формат.периоды(все.get(0).время()),
                формат.периоды(все.get(все.size() - 1).время())));
  }

  private ТаблицаОтчёта ответы() {
    boolean подряд = ход.ответы().size() <= предел;
    return таблица(
        "answers",
        "><<<",
        (подряд ? "period" : "times") + " event option by",
        подряд
            ? Lists.partition(ход.ответы(), 1)
            : группы(
                ход.ответы(),
                его -> List.of(его.событие(), его.место(), его.вариант(), его.поСроку())),
        все -> {
          ХодСобытий.Ответ ответ = все.get(0);
          return List.of(
              подряд ? формат.периоды(ответ.время()) : Integer.toString(все.size()),
              имя(ответ.событие(), ответ.место()),
              ответ.вариант().map(его -> вариант(ответ.событие(), его)).orElse(слово("no_option")),
              слово(ответ.поСроку() ? "by_deadline" : "by_player"));
        });
  }

  private ТаблицаОтчёта модификаторы() {
    return таблица(
        "modifiers",
        "<>><",
        "modifier count until amounts",
        ход.модификаторы().size() <= предел
            ? Lists.partition(ход.модификаторы(), 1)
            : группы(ход.модификаторы(), его -> List.of(его.имя(), его.место())),
        this::модификатор);
  }

  private List<String> модификатор(List<ХодСобытий.Модификатор> все) {
    var суммы = new LinkedHashMap<String, BigDecimal>();
    for (ХодСобытий.Модификатор один : все) {
      BigDecimal штук = BigDecimal.valueOf(один.штук());
      один.суммы().forEach((итог, его) -> суммы.merge(итог, его.multiply(штук), BigDecimal::add));
    }
    var вклады = new ArrayList<String>();
    суммы.forEach(
        (итог, сумма) ->
            вклады.add(
                формат.надпись(итог)
                    + (сумма.signum() < 0 ? " " : " +")
                    + формат.слова().число(сумма)));
    // A modifier's instances are kept in the order of their ends.
    ХодСобытий.Модификатор последний = все.get(все.size() - 1);
    return List.of(
        имя(последний.имя(), последний.место()),
        Long.toString(все.stream().mapToLong(ХодСобытий.Модификатор::штук).sum()),
        последний.конец().map(формат::периоды).orElse(слово("forever")),
        String.join(", ", вклады) + (последний.действует() ? "" : " " + слово("inactive")));
  }

  private ТаблицаОтчёта выборы() {
    return таблица(
        "choices",
        "<>><",
        "event count deadline options",
        ход.выборы().size() <= предел
            ? Lists.partition(ход.выборы(), 1)
            : группы(ход.выборы(), его -> List.of(его.событие(), его.место())),
        все -> {
          ХодСобытий.Выбор выбор = все.get(0);
          return List.of(
              имя(выбор.событие(), выбор.место()),
              Integer.toString(все.size()),
              выбор.срок().map(формат::периоды).orElse(слово("no_deadline")),
              выбор.варианты().stream()
                  .map(
                      его ->
                          вариант(выбор.событие(), его)
                              + (выбор.поУмолчанию().equals(Optional.of(его))
                                  ? " " + слово("default")
                                  : ""))
                  .collect(Collectors.joining(", ")));
        });
  }

  private String вариант(String событие, String вариант) {
    String полное = событие + "." + вариант;
    return формат.надпись(формат.паспорт().надписи().containsKey(полное) ? полное : вариант);
  }

  private String слово(String ключ) {
    return формат.слова().текст("ledger.events." + ключ);
  }

  private <Т> ТаблицаОтчёта таблица(
      String ключ,
      String выравнивание,
      String столбцы,
      Collection<Т> строки,
      Function<Т, List<String>> ячейки) {
    return ТаблицаОтчёта.из(
        формат.слова(),
        "ledger." + ключ,
        выравнивание,
        столбцы,
        строки.stream().map(ячейки).toList());
  }

  private static <Т> Collection<List<Т>> группы(List<Т> список, Function<Т, Object> ключ) {
    return Multimaps.asMap(Multimaps.index(список, ключ::apply)).values();
  }
}
