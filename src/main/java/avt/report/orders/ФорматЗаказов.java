package avt.report.orders;

import static java.util.Objects.requireNonNull;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Распорядок.Строка;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How the orders and amounts of one plan read. */
public final class ФорматЗаказов {
  /** With more currencies than this, amounts go by name and not by position. */
  private static final int ВАЛЮТ_ПО_МЕСТАМ = 4;

  private static final BigDecimal БЕЗ_СОКРАЩЕНИЯ = BigDecimal.valueOf(100_000);
  private static final MathContext ТРИ_ЦИФРЫ = new MathContext(3);

  private final ФорматИгры формат;
  private final Слова слова;
  private final List<String> валюты;
  private final List<String> поМестам;

  public ФорматЗаказов(ФорматИгры формат, List<Строка> строки) {
    this.формат = формат;
    слова = формат.слова();
    Multiset<String> платят =
        строки.stream()
            .flatMap(строка -> строка.цена().keySet().stream())
            .collect(ImmutableMultiset.toImmutableMultiset());
    валюты = формат.паспорт().величины().stream().filter(платят::contains).toList();
    List<String> главные =
        валюты.stream()
            .filter(
                имя ->
                    валюты.size() <= ВАЛЮТ_ПО_МЕСТАМ
                        || строки.get(0).доход().containsKey(имя)
                        || 4 * платят.count(имя) >= строки.size())
            .toList();
    поМестам = главные.size() <= ВАЛЮТ_ПО_МЕСТАМ ? главные : List.of();
  }

  /** The main currencies, if they are few enough to be told apart by their place in an amount. */
  List<String> главные() {
    return поМестам;
  }

  /** The quantities whose stocks and income go with a price. */
  List<String> валюты(Set<String> вЦене) {
    return поМестам.isEmpty() ? валюты.stream().filter(вЦене::contains).toList() : поМестам;
  }

  /** With {@code кратко}, the main currencies go by place, and only the rest by name. */
  String цена(Map<String, BigDecimal> цена, boolean кратко) {
    if (!кратко || поМестам.stream().noneMatch(цена::containsKey)) {
      return поИменам(валюты, цена);
    }
    String прочее = поИменам(валюты, Maps.filterKeys(цена, имя -> !поМестам.contains(имя)));
    return поМестам(поМестам, Maps.toMap(поМестам, имя -> цена.getOrDefault(имя, BigDecimal.ZERO)))
        + (прочее.isEmpty() ? "" : ", " + прочее);
  }

  /** The seconds that income is given for: a period, or a minute where that is under a second. */
  public BigDecimal секундДохода() {
    return формат.паспорт().секундВПериоде().compareTo(BigDecimal.ONE) < 0
        ? BigDecimal.valueOf(60)
        : формат.паспорт().секундВПериоде();
  }

  Map<String, BigDecimal> доход(Строка строка) {
    return Maps.transformValues(
        строка.доход(),
        заПериод ->
            заПериод
                .multiply(секундДохода())
                .divide(формат.паспорт().секундВПериоде(), MathContext.DECIMAL64));
  }

  public String срокДохода() {
    String секунд = секундДохода().stripTrailingZeros().toPlainString();
    return List.of("1", "60", "3600", "86400").contains(секунд)
        ? слова.текст("orders.per." + секунд)
        : формат.срок(BigDecimal.ONE);
  }

  /** "Metal mine 7", "Grandma to 25", "Probe (#12)" or "Buy steel x 8". */
  public String имя(Строка строка) {
    return имя(строка, строка.единиц());
  }

  /** The same for a run of so many units that ends with a row. */
  String имя(Строка строка, BigInteger единиц) {
    String имя = формат.надпись(строка.действие());
    boolean один = единиц.equals(BigInteger.ONE);
    // A name that ends in a number, such as a plot's level, cannot take another.
    if (строка.уровень().isPresent() && !Character.isDigit(имя.codePointBefore(имя.length()))) {
      return слова.текст(
          один ? "orders.level" : "orders.to", имя, слова.число(строка.уровень().get()));
    }
    if (!один) {
      return слова.текст(
          единиц.equals(строка.единиц()) || единиц.equals(строка.заказано())
              ? "report.steps.order"
              : "orders.run",
          имя,
          слова.число(единиц),
          слова.число(строка.заказано()));
    }
    return строка.заказано().equals(BigInteger.ONE) || строка.подготовка()
        ? имя
        : слова.текст("orders.number", имя, слова.число(строка.заказано()));
  }

  /** "60/15/0". A missing value is a dash, or is left off the end. */
  String поМестам(List<String> имена, Map<String, BigDecimal> суммы) {
    return имена.stream()
        .map(имя -> суммы.containsKey(имя) ? число(суммы.get(имя)) : "-")
        .collect(Collectors.joining("/"))
        .replaceFirst("(^|/)-(/-)*$", "");
  }

  /** "60 metal, 15 crystal". */
  String поИменам(List<String> имена, Map<String, BigDecimal> суммы) {
    return имена.stream()
        .filter(суммы::containsKey)
        .map(
            имя ->
                слова.текст(
                    "orders.amount", число(requireNonNull(суммы.get(имя))), формат.надпись(имя)))
        .collect(Collectors.joining(", "));
  }

  /** Whole up to five digits, and three digits otherwise. */
  private String число(BigDecimal число) {
    if (число.abs().compareTo(БЕЗ_СОКРАЩЕНИЯ) < 0) {
      return слова.число(
          число.precision() - число.scale() >= 3
              ? число.setScale(0, RoundingMode.HALF_UP)
              : число.round(ТРИ_ЦИФРЫ));
    }
    BigDecimal краткое = число.round(ТРИ_ЦИФРЫ);
    int тысяч = (краткое.precision() - краткое.scale() - 1) / 3;
    return тысяч > 4
        ? слова.число(краткое)
        : слова.текст(
            "orders.thousands." + тысяч, слова.число(краткое.scaleByPowerOfTen(-3 * тысяч)));
  }
}
