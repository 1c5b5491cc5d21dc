package avt.search.linear;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.world.Мир;
import com.google.common.collect.Iterables;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spacing of the values that an expression can take: houses of 2 keep a population even. */
final class Решётка {
  private final Мир мир;
  private final List<Действие> действия;

  Решётка(Мир мир, List<Действие> действия) {
    this.мир = мир;
    this.действия = действия;
  }

  /** The greatest value that the expression can take without passing a limit. */
  Дробь вниз(Выражение выражение, Дробь предел) {
    Дробь шаг = шаг(выражение);
    if (шаг == null) {
      return предел;
    }
    Дробь сейчас = сейчас(выражение);
    return шаг.ноль()
        ? сейчас.мин(предел)
        : сейчас.плюс(предел.минус(сейчас).делитьВниз(шаг).умножить(шаг));
  }

  /** A number, zero at worst, that no positive value of the expression is below. */
  Дробь наименьшееПоложительное(Выражение выражение) {
    Дробь шаг = шаг(выражение);
    return шаг == null || шаг.ноль() ? Дробь.НОЛЬ : вниз(выражение, Дробь.НОЛЬ).плюс(шаг);
  }

  private Дробь сейчас(Выражение выражение) {
    return new Формула("", мир.игра().часы().тактовВПериоде().место(), выражение).значение(мир);
  }

  /** Any two values differ by a multiple of this; null if no such number is known. */
  private @Nullable Дробь шаг(Выражение выражение) {
    if (выражение instanceof Выражение.Число) {
      return Дробь.НОЛЬ;
    }
    if (выражение instanceof Переменная переменная) {
      return switch (переменная.вид()) {
        case ПОКАЗАТЕЛЬ ->
            throw new IllegalStateException("a game with mechanics is not searched here");
        case ВЕЛИЧИНА -> шагВеличины(переменная.номер());
        case СЧЁТ, ОЖИДАЕТСЯ -> Дробь.ОДИН;
        case ВРЕМЯ -> null;
      };
    }
    if (выражение instanceof Выражение.Вызов вызов) {
      return вызов.аргументы().isEmpty()
          ? шаг(вызов.определение().строки().get(0).выражение())
          : null;
    }
    return выражение instanceof Выражение.Применение применение ? шагПрименения(применение) : null;
  }

  private @Nullable Дробь шагПрименения(Выражение.Применение применение) {
    List<Выражение> части = применение.аргументы();
    Операция операция = применение.операция();
    Дробь общий = шаг(части.get(0));
    for (int и = 1; и < части.size() && общий != null; и++) {
      Дробь шаг = шаг(части.get(и));
      if (шаг == null) {
        return null;
      }
      общий =
          switch (операция) {
            case ПЛЮС, МИНУС -> нод(общий, шаг);
            case МИН, МАКС ->
                нод(нод(общий, шаг), сейчас(части.get(и)).минус(сейчас(части.get(0))));
            case УМНОЖИТЬ ->
                части.size() > 2
                    ? null
                    : нод(
                        общий.умножить(шаг),
                        нод(
                            общий.умножить(сейчас(части.get(1))),
                            шаг.умножить(сейчас(части.get(0)))));
            case РАЗДЕЛИТЬ ->
                шаг.ноль() ? нод(общий.разделить(сейчас(части.get(и))), Дробь.НОЛЬ) : null;
            default -> null;
          };
    }
    return части.size() > 1 || операция == Операция.ОБРАТНЫЙ_ЗНАК || общий == null
        ? общий
        : Дробь.ОДИН;
  }

  private Дробь шагВеличины(int величина) {
    if (мир.игра().производства().stream().anyMatch(оно -> оно.величина() == величина)
        || !мир.сЗаказами()[величина].equals(мир.величина(величина))) {
      return Дробь.ОДИН;
    }
    Дробь шаг = Дробь.НОЛЬ;
    for (Действие действие : действия) {
      if (действие.задаёт().stream().anyMatch(сумма -> сумма.величина() == величина)) {
        return Дробь.ОДИН;
      }
      for (Сумма сумма : Iterables.concat(действие.цена(), действие.даёт(), действие.занимает())) {
        if (сумма.величина() == величина) {
          boolean целое = сумма.формула().постоянна() && сумма.формула().значение().целая();
          шаг = нод(шаг, целое ? сумма.формула().значение() : Дробь.ОДИН);
        }
      }
    }
    return шаг;
  }

  static Дробь нод(Дробь одно, Дробь другое) {
    BigInteger верх =
        одно.числитель()
            .multiply(другое.знаменатель())
            .gcd(другое.числитель().multiply(одно.знаменатель()));
    return Дробь.из(верх).разделить(Дробь.из(одно.знаменатель().multiply(другое.знаменатель())));
  }
}
