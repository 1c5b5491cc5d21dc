package avt.report.simulate;

import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.ХодКогорт;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cohorts' sentences and tables, worded once for the terminal and for a page. */
record ТаблицыКогорт(ХодКогорт ход, ФорматИгры формат) {
  String возраст() {
    Слова слова = формат.слова();
    return слова.текст(
        "census.age",
        слова.число(ход.возраст()) + ход.единица().map(имя -> " " + формат.надпись(имя)).orElse(""),
        ход.роды().stream().filter(род -> род.число().signum() > 0).count(),
        ход.роды().size(),
        ход.роды().stream()
            .filter(род -> род.было().signum() == 0 && род.число().signum() > 0)
            .count());
  }

  /** Whether a kind had a member at any time. */
  static boolean жил(ХодКогорт.Род род) {
    return род.было().signum() > 0 || род.рождено().signum() > 0;
  }

  ТаблицаОтчёта роды(boolean сПустыми) {
    Слова слова = формат.слова();
    return таблица(
        "kinds",
        "<>>>>>>",
        "kind start born ended destroyed members batches",
        ход.роды().stream()
            .filter(род -> сПустыми || жил(род))
            .map(
                род ->
                    List.of(
                        формат.надпись(род.имя()),
                        кратко(род.было()),
                        кратко(род.рождено()),
                        кратко(род.ушло()),
                        кратко(род.разрушено()),
                        кратко(род.число()),
                        слова.число(BigInteger.valueOf(род.партий())))));
  }

  ТаблицаОтчёта переезды() {
    return таблица(
        "rehosted",
        "<<>",
        "from to guests",
        ход.переезды().stream()
            .map(
                его ->
                    List.of(
                        формат.надпись(его.откуда()),
                        его.куда().map(формат::надпись).orElse(формат.слова().текст("census.free")),
                        кратко(его.гостей()))));
  }

  /** Traits and hosts, for each kind or summed over all of them. */
  List<ТаблицаОтчёта> состав(boolean поРодам) {
    return List.of(
        состав("traits", ХодКогорт.Род::черты, поРодам),
        состав("hosts", ХодКогорт.Род::хозяева, поРодам));
  }

  private ТаблицаОтчёта состав(
      String ключ, Function<ХодКогорт.Род, Map<String, BigInteger>> части, boolean поРодам) {
    var строки = new LinkedHashMap<String, Map<String, BigInteger>>();
    for (ХодКогорт.Род род : ход.роды()) {
      if (род.число().signum() > 0 && !части.apply(род).isEmpty()) {
        var строка =
            строки.computeIfAbsent(поРодам ? род.имя() : "", новый -> new LinkedHashMap<>());
        части.apply(род).forEach((имя, сколько) -> строка.merge(имя, сколько, BigInteger::add));
      }
    }
    return таблица(
        ключ,
        "<<",
        "kind members",
        строки.entrySet().stream()
            .map(
                строка ->
                    List.of(
                        поРодам
                            ? формат.надпись(строка.getKey())
                            : формат.слова().текст("census.every"),
                        строка.getValue().entrySet().stream()
                            .map(
                                часть ->
                                    формат.надпись(часть.getKey()) + " " + кратко(часть.getValue()))
                            .collect(Collectors.joining(", ")))));
  }

  /** Interactions, budgets and sums. */
  List<ТаблицаОтчёта> итоги() {
    Слова слова = формат.слова();
    return List.of(
        таблица(
            "interactions",
            "<>",
            "interaction times",
            ход.встречи().entrySet().stream()
                .map(пара -> List.of(формат.надпись(пара.getKey()), кратко(пара.getValue())))),
        таблица(
            "budgets",
            "<>>",
            "budget used supply",
            ход.бюджеты().stream()
                .map(
                    его ->
                        List.of(
                            формат.надпись(его.имя()),
                            слова.кратко(его.занято()),
                            слова.кратко(его.запас())))),
        таблица(
            "sums",
            "<>",
            "sum value",
            ход.суммы().entrySet().stream()
                .map(
                    пара ->
                        List.of(формат.надпись(пара.getKey()), слова.кратко(пара.getValue())))));
  }

  private String кратко(BigInteger число) {
    return формат.слова().кратко(new BigDecimal(число));
  }

  private ТаблицаОтчёта таблица(
      String ключ, String выравнивание, String столбцы, Stream<List<String>> строки) {
    return ТаблицаОтчёта.из(
        формат.слова(), "census." + ключ, выравнивание, столбцы, строки.toList());
  }
}
