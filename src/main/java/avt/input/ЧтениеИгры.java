package avt.input;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Область;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.formula.Числа;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.НаборМеханик;
import avt.rules.Надпись;
import avt.rules.ПравилоОчереди;
import avt.rules.Производство;
import avt.rules.Часы;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Reads a game, section by section. A part that is refused leaves a stand-in, so that the rest can
 * be checked; the result is good only if no mistake was noted.
 */
final class ЧтениеИгры {
  private static final List<String> КЛЮЧИ =
      List.of(
          "format",
          "title",
          "labels",
          "extends",
          "clock",
          "start",
          "define",
          "tables",
          "each",
          "levels",
          "production",
          "actions",
          "under_way",
          "offline",
          "order_queue",
          "indicators");

  private final Раздел раздел;
  private final Замены замены;
  private final СборщикОшибок ошибки;
  private final List<Карта.Поле> старт;
  private final List<Карта.Поле> действия;
  private final ЧтениеФормул формулы;
  private final ЧтениеМеханик механики;
  private final ЧтениеДолга долги;

  ЧтениеИгры(Карта карта, Замены замены, СборщикОшибок ошибки, List<ВидМеханики> виды) {
    this.замены = замены;
    this.ошибки = ошибки;
    var ключиМеханик = виды.stream().flatMap(вид -> вид.ключи().stream()).toList();
    раздел =
        new Раздел(карта, Stream.concat(КЛЮЧИ.stream(), ключиМеханик.stream()).toList(), ошибки);
    // A mechanic may be a game's whole state.
    boolean безВеличин = раздел.забыт("start") && ключиМеханик.stream().anyMatch(раздел::есть);
    if (!безВеличин && раздел.нужно("start", Узел::карта).isEmpty()) {
      // With no quantities, every name in the file would be reported too.
      ошибки.предъявить();
    }
    старт = раздел.поля("start");
    действия = раздел.поля("actions");
    формулы = new ЧтениеФормул(Область.игры(имена(старт), имена(действия)));
    механики = new ЧтениеМеханик(виды, раздел, действия, формулы, ошибки);
    долги = new ЧтениеДолга(формулы, ошибки);
  }

  private static List<String> имена(List<Карта.Поле> поля) {
    return поля.stream().map(Карта.Поле::имя).toList();
  }

  ЧтениеФормул формулы() {
    return формулы;
  }

  Действительность игра() {
    var определения =
        new ЧтениеОпределений(формулы.область(), замены, ошибки).прочитать(раздел.поля("define"));
    var надписи = new ЧтениеНадписей(ошибки);
    Часы часы = new ЧтениеЧасов(формулы, ошибки).часы(раздел);
    НаборМеханик дополнения = механики.прочитать(часы);
    var все =
        new ArrayList<>(new ЧтениеДействий(формулы, ошибки, механики, часы).прочитать(действия));
    механики.добавитьДействия(все);
    List<Производство> производства =
        ошибки.каждый(
            раздел.поля("production", формулы.область().именаВеличин()), this::производство);
    var игра =
        new Действительность(
            раздел.можно("title", надписи::надпись).orElse(Надпись.ПУСТАЯ),
            надписи.надписи(раздел.поля("labels")),
            часы,
            величины(производства),
            определения,
            производства,
            все,
            new ЧтениеНачатого(все, часы, формулы, ошибки).прочитать(раздел),
            дополнения,
            раздел.можно("offline", new ЧтениеОфлайна(часы, формулы, ошибки)::прочитать),
            new ЧтениеИндикаторов(формулы, ошибки).прочитать(раздел),
            все.stream().filter(действие -> действие.темп().isPresent()).toList(),
            раздел.можно("order_queue", узел -> очередь(узел, все)));
    долги.проверить(игра);
    return игра;
  }

  private ПравилоОчереди очередь(Узел узел, List<Действие> все) {
    var свой = new Раздел(узел, List.of("length", "actions"), ошибки);
    Дробь длина =
        свой.нужно(
                "length",
                число -> ЧтениеФормул.постоянная(формулы.неотрицательная(число, "length")))
            .orElse(Дробь.НОЛЬ);
    return new ПравилоОчереди(
        длина.вниз().вЦелое(),
        свой.есть("actions") ? свой.список("actions", имя -> все.get(формулы.действие(имя))) : все);
  }

  private List<Величина> величины(List<Производство> производства) {
    var величины = new ArrayList<Величина>();
    for (Карта.Поле поле : старт) {
      int номер = величины.size();
      величины.add(
          new Величина(
              номер,
              поле.имя(),
              ошибки.попытка(() -> начало(поле, номер, производства)).orElse(Дробь.НОЛЬ)));
    }
    return величины;
  }

  private Дробь начало(Карта.Поле поле, int номер, List<Производство> производства) {
    if (Раздел.слиплось(поле)) {
      throw new Отказ(поле.место(), "input.no_space", Подсказка.цитата(поле.имя()));
    }
    ТекстФормулы запись = замены.вместо(поле.имя(), поле.значение());
    Имена.проверить(поле.имя(), поле.место());
    Числа.проверитьТочку(запись.текст(), запись.место(0));
    Дробь число = формулы.постоянная(запись);
    if (число.целая() && число.знак() < 0) {
      Optional<Дробь> дно = Производство.дно(производства, номер);
      if (!дно.equals(Optional.of(Дробь.НОЛЬ))) {
        ЧтениеДолга.проверитьЗапас(поле.имя(), число, дно, запись.место(0));
        return число;
      }
    }
    if (!число.целая() || число.знак() < 0) {
      throw new Отказ(
          запись.место(0), "input.bad_start", поле.имя(), Подсказка.цитата(запись.текст()));
    }
    return число;
  }

  private Производство производство(Карта.Поле поле) {
    int величина = ошибки.попытка(() -> формулы.величина(поле)).orElse(0);
    if (поле.значение() instanceof Скаляр скаляр && !скаляр.пуст()) {
      throw new Отказ(
          скаляр.место(), "input.bare_rate", поле.имя(), Подсказка.цитата(скаляр.текст()));
    }
    var правило = new Раздел(поле.значение(), List.of("rate", "cap", "debt"), ошибки);
    return new Производство(
        величина,
        правило.нужно("rate", формулы::формула).orElse(Формула.число(Дробь.НОЛЬ, поле.место())),
        правило.можно("cap", узел -> формулы.неотрицательная(узел, "cap")),
        долги.дно(правило, величина));
  }
}
