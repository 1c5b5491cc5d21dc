package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One order, tried on a world. Where a stock is short it carries on as if it had been topped up, so
 * that it can name everything that the whole order lacks.
 */
public final class Сделка {
  /** The most units in one order that is priced unit by unit. */
  public static final int ПРЕДЕЛ_ШТУК = 1_000_000;

  private final Мир до;
  private final Действие действие;
  private final Черновик мир;
  private final Map<Integer, Дробь> нехватка = new TreeMap<>();
  private final List<Сообщение> запреты = new ArrayList<>();

  public Сделка(Мир до, Шаг.Заказать шаг) {
    this(до, шаг, new Черновик(до));
  }

  /** Tries it on a given copy of the world. */
  Сделка(Мир до, Шаг.Заказать шаг, Черновик копия) {
    this.до = до;
    действие = шаг.действие();
    мир = копия;
    if (!действие.поштучно()) {
      заказать(шаг.единиц());
    } else if (шаг.единиц().вЦелое() > ПРЕДЕЛ_ШТУК) {
      запреты.add(Сообщение.из("world.too_many_units", ПРЕДЕЛ_ШТУК));
    } else {
      // Past the first shortage only the explanation is at stake, and rising prices soon get huge.
      long вДолг = 0;
      for (long и = шаг.единиц().вЦелое(); и > 0 && запреты.isEmpty() && вДолг < 1000; и--) {
        заказать(Дробь.ОДИН);
        вДолг += нехватка.isEmpty() ? 0 : 1;
      }
    }
  }

  private void заказать(Дробь единиц) {
    if (действие.лимит().isPresent()) {
      Дробь лимит = действие.лимит().get().значение(мир);
      if (мир.счёт[действие.номер()].плюс(единиц).больше(лимит)) {
        запреты.add(Сообщение.из("world.over_limit", лимит.кратко(), до.счёт(действие).кратко()));
        return;
      }
    }
    if (ОтменаЗаказа.нечего(действие, единиц, мир.заказы)) {
      Действие чего = действие.отмена().orElseThrow().чего();
      Дробь было = ОтменаЗаказа.единиц(чего, до.заказы());
      запреты.add(
          было.ноль()
              ? Сообщение.из("orders.nothing_to_cancel", чего.имя())
              : Сообщение.из("orders.too_few_to_cancel", чего.имя(), было.кратко()));
      return;
    }
    if (действие.требует().isPresent() && !действие.требует().get().верна(мир)) {
      запреты.add(Сообщение.из("world.requires", действие.требует().get().текст()));
      // A condition often guards the other formulas, which may have no value without it.
      if (!постоянны(действие.цена()) || !постоянны(действие.занимает())) {
        return;
      }
    }
    Дробь[] цена = суммы(действие.цена(), единиц, true);
    Дробь[] занято = суммы(действие.занимает(), единиц, true);
    if (!запреты.isEmpty()) {
      списать(действие.цена(), цена);
      списать(действие.занимает(), занято);
      return;
    }
    Дробь[] даёт = суммы(действие.даёт(), единиц, false);
    var задано = new Дробь[действие.задаёт().size()];
    for (int и = 0; и < задано.length; и++) {
      задано[и] = неотрицательное(действие.задаёт().get(и).формула(), мир).вниз();
    }
    Дробь задержка = мир.темпы.периодов(действие, задержка(действие, мир));
    ОтменаЗаказа отмена =
        действие.отмена().isPresent() ? ОтменаЗаказа.из(действие.отмена().get(), мир) : null;
    учесть(Журнал.Статья.ПОТРАЧЕНО, действие.цена(), цена);
    списать(действие.цена(), цена);
    списать(действие.занимает(), занято);
    for (int и = 0; и < задано.length; и++) {
      мир.задать(действие.задаёт().get(и).величина(), задано[и]);
    }
    if (отмена != null) {
      отмена.провести(мир);
    }
    Дробь заказано = мир.счёт[действие.номер()];
    мир.счёт = Мир.копия(мир.счёт);
    мир.счёт[действие.номер()] = заказано.плюс(единиц);
    if (задержка.ноль()) {
      зачислить(действие.даёт(), даёт);
      учесть(Журнал.Статья.ПОЛУЧЕНО, действие.даёт(), даёт);
      зачислить(действие.занимает(), занято);
    } else {
      мир.заказы = мир.заказы instanceof ArrayList ? мир.заказы : new ArrayList<>(мир.заказы);
      new Заказ(
              до.время().плюс(задержка),
              действие,
              поВеличинам(действие.даёт(), даёт),
              поВеличинам(действие.занимает(), занято),
              действие.отменяемо()
                  ? Optional.of(
                      new Заказ.Покупка(
                          заказано.плюс(Дробь.ОДИН), единиц, поВеличинам(действие.цена(), цена)))
                  : Optional.empty())
          .вписать(мир.заказы);
    }
    if (действие.сЭффектами() && нехватка.isEmpty()) {
      до.механики().forEach(механика -> механика.заказано(мир, действие, задержка));
    }
    if (нехватка.isEmpty()) {
      мир.сверить();
    }
  }

  private void учесть(Журнал.Статья статья, List<Сумма> суммы, Дробь[] сколько) {
    for (int и = 0; и < сколько.length; и++) {
      мир.уклад = мир.уклад.учесть(статья, суммы.get(и).величина(), сколько[и]);
    }
  }

  private static boolean постоянны(List<Сумма> суммы) {
    return суммы.stream().allMatch(сумма -> сумма.формула().постоянна());
  }

  private Дробь[] суммы(List<Сумма> суммы, Дробь единиц, boolean плата) {
    var итоги = new Дробь[суммы.size()];
    for (int и = 0; и < итоги.length; и++) {
      итоги[и] = плата ? плата(суммы.get(и), единиц, мир) : выручка(суммы.get(и), единиц, мир);
    }
    return итоги;
  }

  /** What some units pay or hold of one quantity: rounded up. */
  public static Дробь плата(Сумма сумма, Дробь единиц, Окружение окружение) {
    return неотрицательное(сумма.формула(), окружение).умножить(единиц).вверх();
  }

  /** What some units gain of one quantity: rounded down. */
  public static Дробь выручка(Сумма сумма, Дробь единиц, Окружение окружение) {
    return неотрицательное(сумма.формула(), окружение).умножить(единиц).вниз();
  }

  /** An action's delay: in periods, or the work to do if it has a speed. */
  public static Дробь задержка(Действие действие, Окружение окружение) {
    return действие.задержка().isEmpty()
        ? Дробь.НОЛЬ
        : неотрицательное(действие.задержка().get(), окружение);
  }

  /** A formula's value; refuses a negative one. */
  public static Дробь неотрицательное(Формула формула, Окружение окружение) {
    Дробь значение = формула.значение(окружение);
    if (значение.знак() < 0) {
      throw формула.отказ(Сообщение.из("world.negative", значение.кратко()), окружение);
    }
    return значение;
  }

  private void списать(List<Сумма> суммы, Дробь[] сколько) {
    for (int и = 0; и < сколько.length; и++) {
      if (сколько[и].ноль()) {
        // Paying nothing needs no stock, and leaves a debt as it is.
        continue;
      }
      int величина = суммы.get(и).величина();
      Дробь остаток = мир.величины[величина].минус(сколько[и]);
      if (остаток.знак() < 0) {
        нехватка.merge(величина, остаток.обратныйЗнак(), Дробь::плюс);
      }
      мир.величины[величина] = остаток.макс(Дробь.НОЛЬ);
    }
  }

  private void зачислить(List<Сумма> суммы, Дробь[] сколько) {
    for (int и = 0; и < сколько.length; и++) {
      int величина = суммы.get(и).величина();
      мир.величины[величина] = мир.величины[величина].плюс(сколько[и]);
    }
  }

  private static Map<Integer, Дробь> поВеличинам(List<Сумма> суммы, Дробь[] сколько) {
    var итог = new TreeMap<Integer, Дробь>();
    for (int и = 0; и < сколько.length; и++) {
      итог.put(суммы.get(и).величина(), сколько[и]);
    }
    return итог;
  }

  public boolean законна() {
    return нехватка.isEmpty() && запреты.isEmpty();
  }

  /** The world after the order; empty if it is not legal. */
  public Optional<Мир> мир() {
    return законна() ? Optional.of(мир.мир(до.доЗаказов())) : Optional.empty();
  }

  /** How much of each quantity is missing, by position. */
  public Map<Integer, Дробь> нехватка() {
    return Collections.unmodifiableMap(нехватка);
  }

  /** Everything that stands in the order's way. */
  public List<Сообщение> причины() {
    var причины = new ArrayList<>(запреты);
    нехватка.forEach(
        (величина, сколько) ->
            причины.add(
                Сообщение.из(
                    "world.lacks",
                    до.величина(величина).плюс(сколько).кратко(),
                    до.игра().имя(величина),
                    до.величина(величина).кратко(),
                    сколько.кратко())));
    return причины;
  }
}
