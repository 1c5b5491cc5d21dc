package avt.report.simulate;

import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.ХодСети;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A network in words, for the terminal and for a page.
 *
 * @param предел the most rows in a list; a longer one keeps those that matter most
 */
record ТаблицыСети(ХодСети ход, ФорматИгры формат, int предел) {
  private static final int ИМЁН = 5;

  /** The resources that some converter takes in. The others are end products. */
  private static Set<String> сырьё(ХодСети ход) {
    Set<String> преобразователи =
        ход.звенья().stream()
            .filter(звено -> звено.цикл().isPresent())
            .map(ХодСети.Звено::имя)
            .collect(Collectors.toSet());
    return ход.связи().stream()
        .filter(связь -> преобразователи.contains(связь.куда()))
        .map(ХодСети.Связь::ресурс)
        .collect(Collectors.toSet());
  }

  /** What each node holds back. That it limits an intermediate of its own goes without saying. */
  static ListMultimap<String, String> узкие(ХодСети ход) {
    Set<String> сырьё = сырьё(ход);
    Map<String, ХодСети.Звено> звенья = Maps.uniqueIndex(ход.звенья(), ХодСети.Звено::имя);
    ListMultimap<String, String> узкие = ArrayListMultimap.create();
    for (ХодСети.Продукт продукт : ход.продукты()) {
      for (String имя : продукт.узкоеМесто().имена()) {
        ХодСети.Звено звено = звенья.get(имя);
        boolean свой =
            звено != null
                && звено.цикл().isPresent()
                && звено.оборот().containsKey(продукт.ресурс());
        if (!свой || !сырьё.contains(продукт.ресурс())) {
          узкие.put(имя, продукт.ресурс());
        }
      }
    }
    return узкие;
  }

  static BigDecimal простой(ХодСети.Звено звено) {
    return звено.цикл().map(ХодСети.Цикл::простой).orElse(BigDecimal.ZERO);
  }

  static BigDecimal блокировка(ХодСети.Звено звено) {
    return звено.цикл().map(ХодСети.Цикл::блокировка).orElse(BigDecimal.ZERO);
  }

  /** To a tenth of a per cent. */
  static BigDecimal проценты(BigDecimal доля) {
    return доля.movePointRight(2).setScale(1, RoundingMode.HALF_UP);
  }

  /** Bottlenecks first, then those that lost the most time. */
  static Comparator<ХодСети.Звено> поВажности(ХодСети ход) {
    Set<String> узкие = узкие(ход).keySet();
    return Comparator.comparing((ХодСети.Звено звено) -> узкие.contains(звено.имя()))
        .thenComparing(звено -> простой(звено).add(блокировка(звено)))
        .reversed();
  }

  boolean сокращены() {
    return Math.max(ход.продукты().size(), Math.max(ход.звенья().size(), ход.связи().size()))
        > предел;
  }

  /** A sentence for each product. End products, which no converter takes in, come first. */
  List<String> узкиеМеста() {
    ListMultimap<String, ХодСети.Связь> входы = Multimaps.index(ход.связи(), ХодСети.Связь::куда);
    Set<String> сырьё = сырьё(ход);
    var названы = new HashSet<List<String>>();
    var строки = new ArrayList<String>();
    ход.продукты().stream()
        .sorted(
            Comparator.comparing((ХодСети.Продукт продукт) -> сырьё.contains(продукт.ресурс()))
                .thenComparing(ХодСети.Продукт::сделано, Comparator.reverseOrder()))
        .limit(предел)
        .forEachOrdered(
            продукт ->
                строки.add(
                    вывод(продукт)
                        + (названы.add(продукт.узкоеМесто().имена())
                            ? очередь(продукт.узкоеМесто(), входы)
                            : "")));
    return строки;
  }

  private String вывод(ХодСети.Продукт продукт) {
    Слова слова = формат.слова();
    ХодСети.УзкоеМесто место = продукт.узкоеМесто();
    String имена = кратко(место.имена().stream().map(формат::надпись).toList());
    boolean любое = место.предел() == ХодСети.Предел.СКОРОСТЬ && место.имена().size() > 1;
    String вывод =
        слова.текст(
            "flow.product",
            формат.надпись(продукт.ресурс()),
            слова.число(продукт.сделано()),
            слова.текст(
                "flow.limit." + (любое ? "any_speed" : ОтчётСети.код(место.предел())), имена),
            место.измерено() ? "" : " " + слова.текст("flow.likely"));
    return место.ускорение() == 1
        ? вывод
        : вывод + " " + слова.текст("flow.gain", место.ускорение(), слова.число(место.прибавка()));
  }

  private String очередь(ХодСети.УзкоеМесто место, ListMultimap<String, ХодСети.Связь> входы) {
    Слова слова = формат.слова();
    List<String> ждут =
        место.имена().stream()
            .flatMap(имя -> входы.get(имя).stream())
            .filter(связь -> место.предел() != ХодСети.Предел.ВЕЛИЧИНА && связь.ждёт().signum() > 0)
            .map(
                связь ->
                    слова.текст(
                        "flow.waiting.item",
                        слова.число(связь.ждёт()),
                        формат.надпись(связь.ресурс()),
                        формат.надпись(связь.откуда())))
            .distinct()
            .toList();
    return ждут.isEmpty() ? "" : " " + слова.текст("flow.waiting", кратко(ждут));
  }

  private String кратко(List<String> пункты) {
    return пункты.size() <= ИМЁН || предел == Integer.MAX_VALUE
        ? String.join(", ", пункты)
        : формат
            .слова()
            .текст("flow.more", String.join(", ", пункты.subList(0, ИМЁН)), пункты.size() - ИМЁН);
  }

  Optional<String> оБюджете() {
    long догадок =
        ход.продукты().stream().filter(продукт -> !продукт.узкоеМесто().измерено()).count();
    return догадок == 0
        ? Optional.empty()
        : Optional.of(формат.слова().текст("flow.budget", догадок, ход.продукты().size()));
  }

  /** The column of blocked time is there only if some node was blocked. */
  ТаблицаОтчёта звенья() {
    boolean сБлокировкой = ход.звенья().stream().anyMatch(звено -> блокировка(звено).signum() > 0);
    return ТаблицаОтчёта.из(
        формат.слова(),
        "flow.nodes",
        сБлокировкой ? "<>><<" : "<><<",
        сБлокировкой ? "node starved blocked throughput holds" : "node starved throughput holds",
        главные(ход.звенья(), поВажности(ход)).map(звено -> строка(звено, сБлокировкой)).toList());
  }

  private List<String> строка(ХодСети.Звено звено, boolean сБлокировкой) {
    var строка = new ArrayList<String>();
    строка.add(формат.надпись(звено.имя()));
    строка.add(доля(звено.цикл().map(ХодСети.Цикл::простой)));
    if (сБлокировкой) {
      строка.add(доля(звено.цикл().map(ХодСети.Цикл::блокировка)));
    }
    строка.add(количества(звено.оборот()));
    строка.add(количества(звено.запасы()));
    return строка;
  }

  private String доля(Optional<BigDecimal> доля) {
    return доля.map(есть -> формат.слова().число(проценты(есть)) + "%").orElse("");
  }

  ТаблицаОтчёта связи() {
    Слова слова = формат.слова();
    return ТаблицаОтчёта.из(
        слова,
        "flow.links",
        "<<<>>",
        "from to resource amount flow",
        главные(ход.связи(), Comparator.comparing(ХодСети.Связь::прошло).reversed())
            .map(
                связь ->
                    List.of(
                        формат.надпись(связь.откуда()),
                        формат.надпись(связь.куда()),
                        формат.надпись(связь.ресурс()),
                        слова.число(связь.прошло()),
                        слова.число(связь.заПериод())))
            .toList());
  }

  private <Т> Stream<Т> главные(List<Т> строки, Comparator<Т> порядок) {
    return строки.size() <= предел
        ? строки.stream()
        : строки.stream().sorted(порядок).limit(предел);
  }

  private String количества(Map<String, BigDecimal> количества) {
    return кратко(
        количества.entrySet().stream()
            .map(
                пара -> формат.надпись(пара.getKey()) + " " + формат.слова().число(пара.getValue()))
            .toList());
  }
}
