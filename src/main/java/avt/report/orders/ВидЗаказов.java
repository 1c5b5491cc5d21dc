package avt.report.orders;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.ИтогСценария;
import avt.Распорядок;
import avt.Распорядок.Строка;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A plan's rows in words, grouped by check-in or by day, for a terminal and a page alike. */
final class ВидЗаказов {
  /** What one line shows. */
  sealed interface Линия {}

  /** Opens a check-in or a day. */
  record Заголовок(String текст) implements Линия {}

  record Весть(String часы, String текст) implements Линия {}

  /** An order or a run, with the rule that it follows, if it needs one. */
  record Заказ(
      String часы,
      String имя,
      String цена,
      String готово,
      String ждали,
      String запасы,
      String доход,
      String резерв,
      String правило)
      implements Линия {}

  private final ФорматИгры формат;
  private final Слова слова;
  private final Распорядок распорядок;
  private final List<Строка> строки;
  private final List<ИтогСценария.Весть> вести;
  private final ФорматЗаказов заказы;
  private final ЧасыПлана часы;
  private final boolean поМестам;
  private final List<Линия> линии = new ArrayList<>();
  private Optional<Распорядок.Визит> визит = Optional.empty();
  private int визитов;
  private String день = "";
  private boolean свёрнуто;

  /** With {@code кратко}, amounts go by position where they can. */
  ВидЗаказов(
      ФорматИгры формат, Распорядок распорядок, List<ИтогСценария.Весть> вести, boolean кратко) {
    this.формат = формат;
    this.распорядок = распорядок;
    this.вести = вести;
    слова = формат.слова();
    строки = распорядок.строки();
    заказы = new ФорматЗаказов(формат, строки);
    часы = new ЧасыПлана(формат, строки);
    поМестам = кратко;
  }

  /** The lines for the steps after {@code от}, up to and including {@code до}. */
  List<Линия> линии(int от, int до, boolean целиком) {
    линии.clear();
    день = "";
    int конец = место(до);
    int показано = от;
    for (int начало = место(от), край = начало; начало < конец; начало = край) {
      while (край < конец && строки.get(край).визит().equals(строки.get(начало).визит())) {
        край++;
      }
      for (Свёртка.Пункт пункт :
          целиком
              ? IntStream.range(начало, край)
                  .<Свёртка.Пункт>mapToObj(и -> new Свёртка.Серия(и, и + 1, 1, false))
                  .toList()
              : new Свёртка(строки).свернуть(начало, край)) {
        вести(показано, строки.get(пункт.от()).шаг() - 1);
        показано = строки.get(пункт.от()).шаг() - 1;
        заголовок(строки.get(пункт.от()));
        линии.add(заказ(пункт));
        свёрнуто |= пункт.до() - пункт.от() > 1;
      }
    }
    вести(показано, до);
    return List.copyOf(линии);
  }

  /** The rows among the first steps. */
  private int место(int шагов) {
    return (int) строки.stream().takeWhile(строка -> строка.шаг() <= шагов).count();
  }

  private void вести(int от, int до) {
    формат
        .вести(вести.stream().filter(весть -> весть.шаг() > от && весть.шаг() <= до).toList())
        .forEach(
            (текст, время) ->
                линии.add(
                    new Весть(
                        часы.день(время).equals(день) ? часы.часы(время) : часы.сДнём(время),
                        текст)));
  }

  private void заголовок(Строка строка) {
    BigDecimal когда = ЧасыПлана.началоВизита(строка);
    if (строка.визит().isPresent()
        && (!строка.визит().equals(визит) || линии.stream().noneMatch(Заказ.class::isInstance))) {
      визитов += строка.визит().equals(визит) ? 0 : 1;
      визит = строка.визит();
      BigDecimal конец = визит.get().конец();
      линии.add(
          new Заголовок(
              слова.текст(
                  конец.compareTo(когда) > 0 ? "orders.stay" : "orders.check_in",
                  визитов,
                  часы.сДнём(когда),
                  часы.часы(конец))));
    } else if (строка.визит().isEmpty() && !часы.день(когда).equals(день)) {
      линии.add(new Заголовок(часы.день(когда)));
    }
    день = часы.день(когда);
  }

  private Заказ заказ(Свёртка.Пункт пункт) {
    List<Строка> свои = строки.subList(пункт.от(), пункт.до());
    Строка первая = свои.get(0);
    Строка последняя = свои.get(свои.size() - 1);
    BigDecimal когда = ЧасыПлана.когда(первая);
    BigDecimal начало = ЧасыПлана.началоВизита(первая);
    var цена = new HashMap<String, BigDecimal>();
    List<Строка> главные =
        свои.stream()
            .filter(
                строка ->
                    пункт instanceof Свёртка.Повтор
                        || строка.действие().equals(последняя.действие()))
            .toList();
    главные.forEach(
        строка ->
            строка
                .цена()
                .forEach(
                    (имя, сколько) -> цена.merge(имя, new BigDecimal(сколько), BigDecimal::add)));
    List<String> валюты = заказы.валюты(цена.keySet());

    BiFunction<List<String>, Map<String, BigDecimal>, String> суммы =
        поМестам ? заказы::поМестам : заказы::поИменам;
    String имя =
        пункт instanceof Свёртка.Повтор повтор
            ? слова.текст("orders.repeat", повтор.раз())
            : заказы.имя(
                последняя,
                главные.stream().map(Строка::единиц).reduce(BigInteger.ZERO, BigInteger::add));
    return new Заказ(
        часы.часы(когда, начало),
        первая.изОчереди() ? слова.текст("orders.queued", имя) : имя,
        заказы.цена(цена, поМестам),
        последняя.готово().compareTo(первая.время()) > 0
            ? часы.часы(последняя.готово(), начало)
            : "",
        первая.срок() == Распорядок.Срок.ПО_ЧАСАМ
                && (первая.визит().isEmpty() || когда.compareTo(начало) > 0)
            ? слова.текст("orders.column.clock")
            : формат.надписи(первая.чегоЖдали()),
        суммы.apply(валюты, Maps.transformValues(последняя.запасы(), BigDecimal::new)),
        суммы.apply(валюты, заказы.доход(последняя)),
        резервы().isEmpty() || первая.изОчереди()
            ? ""
            : часы.резерв(Collections.min(резервы().subList(пункт.от(), пункт.до()))),
        правило(пункт, свои));
  }

  private List<BigDecimal> резервы() {
    return распорядок.резервы().map(Распорядок.Резервы::поСтрокам).orElse(List.of());
  }

  private String правило(Свёртка.Пункт пункт, List<Строка> свои) {
    if (пункт instanceof Свёртка.Повтор повтор) {
      return слова.текст(
          повтор.период().isPresent() ? "orders.rule.every" : "orders.rule.rounds",
          повтор.длина(),
          повтор.период().map(формат::срок).orElse(""));
    }
    if (!(пункт instanceof Свёртка.Серия серия) || !серия.партиями()) {
      return "";
    }
    Строка главная = свои.get(свои.size() - 1);
    List<String> прочие =
        свои.stream()
            .map(Строка::действие)
            .filter(имя -> !имя.equals(главная.действие()))
            .distinct()
            .toList();
    return слова.текст(
        прочие.isEmpty() ? "orders.rule.lots" : "orders.rule.supplied",
        слова.число(главная.единиц()),
        формат.надписи(прочие));
  }

  /** How to read the amounts. */
  String ключ() {
    String период = заказы.срокДохода();
    return поМестам && !заказы.главные().isEmpty()
        ? слова.текст(
            "orders.key.places",
            заказы.главные().stream().map(формат::надпись).collect(Collectors.joining("/")),
            период)
        : слова.текст(поМестам ? "orders.key.paid" : "orders.key.names", период);
  }

  /** What to know about the lines that were shown. */
  List<String> примечания() {
    var примечания = new ArrayList<String>();
    if (свёрнуто) {
      примечания.add(слова.текст("orders.note.runs"));
    }
    if (строки.stream().anyMatch(Строка::изОчереди)) {
      примечания.add(слова.текст("orders.note.queue"));
    }
    if (распорядок.резервы().isPresent()) {
      примечания.add(
          слова.текст(резервы().isEmpty() ? "orders.note.no_slack" : "orders.note.slack"));
      примечания.add(опоздание(распорядок.резервы().get()));
    }
    return примечания;
  }

  private String опоздание(Распорядок.Резервы резервы) {
    String срок = формат.срок(резервы.опоздание());
    return резервы
        .потеря()
        .map(
            потеря ->
                слова.текст(
                    потеря.signum() == 0 ? "orders.late.free" : "orders.late.loss",
                    срок,
                    формат.величина(резервы.поВремени(), потеря)))
        .orElseGet(() -> слова.текст("orders.late.fails", срок));
  }

  boolean свёрнуто() {
    return свёрнуто;
  }
}
