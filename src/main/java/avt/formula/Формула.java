package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A formula with its text and its place, so that an error can name both. Immutable. */
public final class Формула {
  private static final Дробь[] БЕЗ_ПАРАМЕТРОВ = {};

  private final String текст;
  private final Место место;
  private final Выражение выражение;
  private final List<Переменная> читает;
  private final long размер;
  private final int глубина;

  public Формула(String текст, Место место, Выражение выражение) {
    this.текст = текст;
    this.место = место;
    this.выражение = выражение;
    var обход = new Обход();
    глубина = обход.пройти(выражение);
    читает = List.copyOf(обход.переменные);
    размер = обход.размер;
  }

  public static Формула число(Дробь число, Место место) {
    return new Формула(число.toString(), место, new Выражение.Число(число));
  }

  private static final class Обход {
    final Set<Переменная> переменные = new LinkedHashSet<>();
    long размер;

    int пройти(Выражение выражение) {
      размер++;
      int глубина = 0;
      if (выражение instanceof Переменная переменная) {
        переменные.add(переменная);
      } else if (выражение instanceof Выражение.Вызов вызов) {
        for (Формула строка : вызов.определение().строки()) {
          переменные.addAll(строка.читает);
          размер += строка.размер;
          глубина = Math.max(глубина, строка.глубина);
        }
      }
      for (Выражение аргумент : выражение.аргументы()) {
        глубина = Math.max(глубина, пройти(аргумент));
      }
      return глубина + 1;
    }
  }

  public String текст() {
    return текст;
  }

  public Место место() {
    return место;
  }

  public Выражение выражение() {
    return выражение;
  }

  /** Everything that it reads, directly or through a {@code define}. */
  public List<Переменная> читает() {
    return читает;
  }

  /** Whether it has one value in every world. */
  public boolean постоянна() {
    return читает.isEmpty();
  }

  /** The number of nodes once every {@code define} is written out. */
  long размер() {
    return размер;
  }

  /** The tree's depth once every {@code define} is written out. */
  int глубина() {
    return глубина;
  }

  /** The exact value; throws {@link Отказ} where there is none. */
  public Дробь значение(Окружение окружение) {
    try {
      return выражение.значение(окружение, БЕЗ_ПАРАМЕТРОВ);
    } catch (ОшибкаСчёта ошибка) {
      throw отказ(ошибка.причина, окружение);
    }
  }

  /** The exact value, or nothing where there is none. */
  public Optional<Дробь> возможноеЗначение(Окружение окружение) {
    try {
      return Optional.of(значение(окружение));
    } catch (Отказ нетЗначения) {
      return Optional.empty();
    }
  }

  /** The condition that compares this formula with a number. */
  public Формула сравнение(Операция знак, Дробь число) {
    return new Формула(
        текст + " " + знак.запись() + " " + число.кратко(),
        место,
        new Выражение.Применение(знак, выражение, new Выражение.Число(число)));
  }

  /** The value of a formula that reads nothing. */
  public Дробь значение() {
    return значение(переменная -> Дробь.НОЛЬ);
  }

  public boolean верна(Окружение окружение) {
    return !значение(окружение).ноль();
  }

  /** An interval that holds every value it takes within the given ranges. */
  public Отрезок оценка(Границы границы) {
    return new ОценкаОтрезком(границы, List.of()).оценить(выражение);
  }

  /** A refusal that names this formula and the game time. */
  public Отказ отказ(Сообщение причина, Окружение окружение) {
    var где =
        Сообщение.из(
            "formula.failed", причина, текст, окружение.значение(Переменная.ВРЕМЯ).кратко());
    return new Отказ(List.of(new Ошибка(место, где, причина.совет())));
  }

  @Override
  public String toString() {
    return текст;
  }
}
