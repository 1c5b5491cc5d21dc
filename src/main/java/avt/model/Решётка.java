package avt.model;

import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.world.Мир;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The step of a term: a number of which each of its values is a whole multiple. Houses of 2 keep an
 * even population even. For one thread.
 */
public final class Решётка {
  /** A step with longer terms is of no use. */
  private static final int ПРЕДЕЛ_БИТ = 128;

  private final МодельИгры модель;
  private final Интервалы пределы;
  private final @Nullable Дробь такт;
  private final Map<Терм, Optional<Дробь>> шаги = new HashMap<>();

  /**
   * For a game with no mechanics.
   *
   * @param пределы ranges that hold in every world
   * @param такт the length of a tick, if that is constant
   */
  public Решётка(МодельИгры модель, Интервалы пределы, @Nullable Дробь такт) {
    this.модель = модель;
    this.пределы = new Интервалы(модель).стать(пределы);
    this.такт = такт;
  }

  /** Null if no step is known, and 0 for a term that is always 0. */
  public @Nullable Дробь шаг(Терм терм) {
    Optional<Дробь> шаг = шаги.get(терм);
    if (шаг == null) {
      шаг = Optional.ofNullable(найти(терм)).filter(дробь -> дробь.длина() <= ПРЕДЕЛ_БИТ);
      шаги.put(терм, шаг);
    }
    return шаг.orElse(null);
  }

  public boolean целый(Терм терм) {
    Дробь шаг = шаг(терм);
    return шаг != null && шаг.целая();
  }

  /** The greatest number of which both are whole multiples. */
  public static @Nullable Дробь общий(@Nullable Дробь один, @Nullable Дробь другой) {
    if (один == null || другой == null) {
      return null;
    }
    BigInteger верх =
        один.числитель()
            .multiply(другой.знаменатель())
            .gcd(другой.числитель().multiply(один.знаменатель()));
    return Дробь.из(верх).разделить(Дробь.из(один.знаменатель().multiply(другой.знаменатель())));
  }

  private @Nullable Дробь найти(Терм терм) {
    return switch (терм.вид) {
      case ЧИСЛО -> терм.точное == null ? Дробь.НОЛЬ : общий(терм.точное, Дробь.НОЛЬ);
      case ЯЧЕЙКА -> ячейка(терм.ячейки[0]);
      case ТАБЛИЦА -> {
        Дробь шаг = Дробь.НОЛЬ;
        for (Дробь строка : терм.точныеСтроки) {
          шаг = общий(шаг, строка);
        }
        yield шаг;
      }
      case ОПЕРАЦИЯ ->
          операция(терм.операция, терм.части[0], терм.части[терм.части.length - 1], терм);
    };
  }

  private @Nullable Дробь операция(Операция операция, Терм левый, Терм правый, Терм терм) {
    Дробь слева = шаг(левый);
    Дробь справа = шаг(правый);
    return switch (операция) {
      case ПЛЮС, МИНУС, МИН, МАКС, ОСТАТОК -> общий(слева, справа);
      case ЕСЛИ -> общий(шаг(терм.части[1]), справа);
      case УМНОЖИТЬ -> слева == null || справа == null ? null : слева.умножить(справа);
      case РАЗДЕЛИТЬ ->
          слева == null || справа == null || справа.ноль() || правый.вид != Терм.Вид.ЧИСЛО
              ? null
              : слева.разделить(справа);
      case СТЕПЕНЬ -> целый(левый) && пределы.наименьшее(правый) >= 0 ? Дробь.ОДИН : null;
      case ЛОГАРИФМ, ДЕСЯТИЧНЫЙ_ЛОГАРИФМ, ЭКСПОНЕНТА, КВАДРАТНЫЙ_КОРЕНЬ, ЛЮБАЯ_СТЕПЕНЬ -> null;
      default -> Дробь.ОДИН;
    };
  }

  private @Nullable Дробь ячейка(int ячейка) {
    Мир начало = модель.начало();
    if (ячейка == модель.величин) {
      return общий(начало.время(), такт);
    }
    if (модель.переменные[ячейка].вид() != Переменная.Вид.ВЕЛИЧИНА
        || модель.приток[ячейка] >= 0
        || !начало.заказы().isEmpty()) {
      return Дробь.ОДИН;
    }
    Дробь шаг = начало.величина(ячейка);
    for (Оператор оператор : модель.операторы) {
      for (int и = 0; и < оператор.суммы.length; и++) {
        Дробь сумма = оператор.суммы[и].точное;
        if (оператор.величины[и] == ячейка) {
          шаг = общий(шаг, сумма != null && сумма.целая() ? сумма : Дробь.ОДИН);
        }
      }
    }
    return шаг;
  }
}
