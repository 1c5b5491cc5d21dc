package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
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
public final class Сделка implements Окружение {
  /** The most units in one order that is priced unit by unit. */
  public static final int ПРЕДЕЛ_ШТУК = 1_000_000;

  private final Мир до;
  private final Действие действие;
  private final Дробь[] величины;
  private final Дробь[] счёт;
  private final List<Заказ> заказы;
  private final Map<Integer, Дробь> нехватка = new TreeMap<>();
  private final List<Сообщение> запреты = new ArrayList<>();

  public Сделка(Мир до, Шаг.Заказать шаг) {
    this.до = до;
    действие = шаг.действие();
    величины = до.состояние.копияВеличин();
    счёт = Мир.копия(до.счёт);
    заказы = new ArrayList<>(до.заказы());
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
      Дробь лимит = действие.лимит().get().значение(this);
      if (счёт[действие.номер()].плюс(единиц).больше(лимит)) {
        запреты.add(Сообщение.из("world.over_limit", лимит.кратко(), до.счёт(действие).кратко()));
        return;
      }
    }
    if (действие.требует().isPresent() && !действие.требует().get().верна(this)) {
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
      задано[и] = неотрицательное(действие.задаёт().get(и).формула(), this).вниз();
    }
    Дробь задержка = задержка(действие, this);
    списать(действие.цена(), цена);
    списать(действие.занимает(), занято);
    for (int и = 0; и < задано.length; и++) {
      величины[действие.задаёт().get(и).величина()] = задано[и];
    }
    счёт[действие.номер()] = счёт[действие.номер()].плюс(единиц);
    if (задержка.ноль()) {
      зачислить(действие.даёт(), даёт);
      зачислить(действие.занимает(), занято);
    } else {
      new Заказ(
              до.время().плюс(задержка),
              действие,
              поВеличинам(действие.даёт(), даёт),
              поВеличинам(действие.занимает(), занято))
          .вписать(заказы);
    }
  }

  private static boolean постоянны(List<Сумма> суммы) {
    return суммы.stream().allMatch(сумма -> сумма.формула().постоянна());
  }

  private Дробь[] суммы(List<Сумма> суммы, Дробь единиц, boolean плата) {
    var итоги = new Дробь[суммы.size()];
    for (int и = 0; и < итоги.length; и++) {
      итоги[и] = плата ? плата(суммы.get(и), единиц, this) : выручка(суммы.get(и), единиц, this);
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

  /** An action's delay, in periods. */
  public static Дробь задержка(Действие действие, Окружение окружение) {
    return действие.задержка().isEmpty()
        ? Дробь.НОЛЬ
        : неотрицательное(действие.задержка().get(), окружение);
  }

  private static Дробь неотрицательное(Формула формула, Окружение окружение) {
    Дробь значение = формула.значение(окружение);
    if (значение.знак() < 0) {
      throw формула.отказ(Сообщение.из("world.negative", значение.кратко()), окружение);
    }
    return значение;
  }

  private void списать(List<Сумма> суммы, Дробь[] сколько) {
    for (int и = 0; и < сколько.length; и++) {
      int величина = суммы.get(и).величина();
      Дробь остаток = величины[величина].минус(сколько[и]);
      if (остаток.знак() < 0) {
        нехватка.merge(величина, остаток.обратныйЗнак(), Дробь::плюс);
      }
      величины[величина] = остаток.макс(Дробь.НОЛЬ);
    }
  }

  private void зачислить(List<Сумма> суммы, Дробь[] сколько) {
    for (int и = 0; и < сколько.length; и++) {
      int величина = суммы.get(и).величина();
      величины[величина] = величины[величина].плюс(сколько[и]);
    }
  }

  private static Map<Integer, Дробь> поВеличинам(List<Сумма> суммы, Дробь[] сколько) {
    var итог = new TreeMap<Integer, Дробь>();
    for (int и = 0; и < сколько.length; и++) {
      итог.put(суммы.get(и).величина(), сколько[и]);
    }
    return итог;
  }

  @Override
  public Дробь значение(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> величины[переменная.номер()];
      case СЧЁТ -> счёт[переменная.номер()];
      case ОЖИДАЕТСЯ -> Заказ.ожидается(заказы, переменная.номер());
      case ВРЕМЯ -> до.время();
    };
  }

  public boolean законна() {
    return нехватка.isEmpty() && запреты.isEmpty();
  }

  /** The world after the order; empty if it is not legal. */
  public Optional<Мир> мир() {
    return законна()
        ? Optional.of(
            new Мир(
                до.игра(),
                до.состояние.сВеличинами(величины),
                до.время(),
                счёт,
                заказы,
                до.доЗаказов()))
        : Optional.empty();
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
