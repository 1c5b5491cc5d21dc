package avt.model;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled action. Its amounts stand in one row: costs, then uses, then gains, then sets. */
public final class Оператор {
  private static final int МАЛАЯ_ПАРТИЯ = 20;

  public final Действие действие;
  public final int номер;
  public final boolean поштучно;

  public final int[] величины;
  public final Терм[] суммы;

  /** The amounts that are constants; NaN for the others. */
  final double[] числа;

  public final int конецЦены;
  public final int конецЗатрат;
  public final int конецВыручки;
  public final @Nullable Терм требует;
  public final @Nullable Терм лимит;
  public final Терм задержка;

  /** The pace at which the delay is worked off. */
  final @Nullable Терм темп;

  /** All its terms. */
  public final List<Терм> термы = new ArrayList<>();

  /** The slots on which its price and its conditions depend, as bits. */
  final long маска;

  /** Whether it takes one quantity both as a cost and as a use. */
  final boolean двойнаяЗатрата;

  /** Whether every amount is a whole constant, so that two lots in a row equal their sum. */
  public final boolean целый;

  /** The smallest lot that loses none of its constant gains to rounding, or little of them. */
  public final double наименьшая;

  /** The same for all its constant amounts. */
  public final double кратность;

  /** An estimate of what the events that it sets off give or assign. */
  private record Косвенная(int величина, Терм сумма, boolean задаётся) {}

  private final List<Косвенная> косвенные = new ArrayList<>();

  /** The mechanics' rules that it applies, and that can affect the question. */
  final List<Правило> правила;

  /** The slot of its count, or -1. */
  int счёт = -1;

  /** The length of the player's queue, if it can stand in one; otherwise 0. */
  public long длинаОчереди;

  /** For each amount that is a gain, the slot of what is pending of it, or -1. */
  final int[] ожидается;

  Оператор(Действие действие, ПостроительТермов термы, List<Правило> правила) {
    this.действие = действие;
    this.правила = правила;
    for (Правило правило : правила) {
      правило
          .обмен()
          .даёт()
          .forEach(
              сумма ->
                  косвенные.add(
                      new Косвенная(сумма.величина(), термы.терм(сумма.формула()), false)));
      правило
          .обмен()
          .задаёт()
          .forEach(
              сумма ->
                  косвенные.add(
                      new Косвенная(сумма.величина(), термы.терм(сумма.формула()), true)));
    }
    номер = действие.номер();
    поштучно = действие.поштучно();
    var все = new ArrayList<Сумма>(действие.цена());
    конецЦены = все.size();
    все.addAll(действие.занимает());
    конецЗатрат = все.size();
    все.addAll(действие.даёт());
    конецВыручки = все.size();
    все.addAll(действие.задаёт());
    величины = new int[все.size()];
    суммы = new Терм[все.size()];
    ожидается = new int[все.size()];
    boolean дважды = false;
    for (int и = 0; и < суммы.length; и++) {
      величины[и] = все.get(и).величина();
      суммы[и] = термы.терм(все.get(и).формула());
      this.термы.add(суммы[и]);
      дважды |= и < конецЗатрат && место(величины[и], 0, и) >= 0;
    }
    числа = new double[суммы.length];
    boolean постоянные = true;
    for (int и = 0; и < суммы.length; и++) {
      числа[и] = суммы[и].число;
      постоянные &= числа[и] >= 0 && числа[и] == Math.rint(числа[и]);
    }
    целый = постоянные;
    boolean округляется = !целый && !поштучно;
    наименьшая = округляется ? кратность(конецЗатрат, 1) : 1;
    кратность = округляется ? кратность(0, наименьшая) : 1;
    двойнаяЗатрата = дважды;
    требует = действие.требует().map(термы::терм).orElse(null);
    лимит = действие.лимит().map(термы::терм).orElse(null);
    задержка = действие.задержка().map(термы::терм).orElse(термы.число(Дробь.НОЛЬ));
    this.термы.add(задержка);
    темп = действие.темп().map(термы::терм).orElse(null);
    if (темп != null) {
      this.термы.add(темп);
    }
    if (требует != null) {
      this.термы.add(требует);
    }
    long биты = 0;
    if (лимит != null) {
      this.термы.add(лимит);
      биты = 1L << термы.ячейка(действие.счёт());
    }
    for (Терм терм : this.термы) {
      биты |= терм.маска;
    }
    маска = биты;
  }

  /** The common denominator of the amounts from a place on; if that is large, a lot that gains. */
  private double кратность(int от, double неМеньше) {
    Дробь общий = Дробь.ОДИН;
    double даёт = неМеньше;
    for (int и = от; и < суммы.length; и++) {
      Дробь сумма = суммы[и].точное;
      if (сумма != null && сумма.знак() > 0) {
        общий = общий.умножить(Дробь.из(сумма.умножить(общий).знаменатель()));
        даёт = и < конецЗатрат ? даёт : Math.max(даёт, Арифметика.вверх(1 / числа[и]));
      }
    }
    return общий.примерно() <= МАЛАЯ_ПАРТИЯ ? общий.примерно() : даёт;
  }

  /** The largest lot up to a size that loses nothing to rounding; the size, if there is none. */
  public double безПотерь(double единиц) {
    return единиц > кратность && единиц < 1e15 ? единиц - единиц % кратность : единиц;
  }

  /** Looks up the slots that exist only if some formula reads them. */
  void связать(ПостроительТермов термы) {
    счёт = термы.найти(действие.счёт());
    for (int и = 0; и < величины.length; и++) {
      ожидается[и] = термы.найти(new Переменная(Переменная.Вид.ОЖИДАЕТСЯ, величины[и], ""));
    }
  }

  /** The slot of its count; -1 if nothing reads that. */
  public int счёт() {
    return счёт;
  }

  /** The slot of what is pending of an amount's quantity; -1 if nothing reads that. */
  public int ожидается(int сумма) {
    return ожидается[сумма];
  }

  /** Where a quantity stands in a part of the row, or -1. */
  public int место(int величина, int от, int до) {
    for (int и = от; и < до; и++) {
      if (величины[и] == величина) {
        return и;
      }
    }
    return -1;
  }

  /** What one unit adds to a quantity in the end, before rounding. */
  public double прирост(int величина, double[] мир) {
    int цена = место(величина, 0, конецЦены);
    int даёт = место(величина, конецЗатрат, конецВыручки);
    int задаёт = место(величина, конецВыручки, суммы.length);
    double итог = даёт < 0 ? 0 : суммы[даёт].значение(мир);
    for (int и = 0; и < косвенные.size(); и++) {
      Косвенная она = косвенные.get(и);
      итог +=
          она.величина() != величина
              ? 0
              : она.сумма().значение(мир) - (она.задаётся() ? мир[величина] : 0);
    }
    if (задаёт >= 0) {
      return итог + Арифметика.вниз(суммы[задаёт].значение(мир)) - мир[величина];
    }
    return цена < 0 ? итог : итог - суммы[цена].значение(мир);
  }

  /** Whether its limit and its condition allow so many units. */
  public boolean разрешён(double[] мир, double единиц) {
    return (лимит == null || Арифметика.неМеньше(лимит.значение(мир), мир[счёт] + единиц) == 1)
        && (требует == null || Арифметика.истина(требует.значение(мир)));
  }

  /** The most units that its limit allows, and that a world's stocks cover at the present price. */
  public double поКарману(double[] мир) {
    double единиц = доЛимита(мир);
    for (int и = 0; и < конецЗатрат; и++) {
      double цена = суммы[и].значение(мир);
      единиц = цена > 0 ? Math.min(единиц, Арифметика.вниз(мир[величины[и]] / цена)) : единиц;
    }
    return единиц;
  }

  /** The units that its limit leaves. */
  public double доЛимита(double[] мир) {
    return лимит == null ? Арифметика.НИКОГДА : Арифметика.вниз(лимит.значение(мир) - мир[счёт]);
  }

  /** Whether it pays something that another gives, and gives something that the other pays. */
  public boolean отменяет(Оператор другой) {
    return платитВыручкой(другой) && другой.платитВыручкой(this);
  }

  private boolean платитВыручкой(Оператор другой) {
    for (int и = 0; и < конецЦены; и++) {
      if (другой.место(величины[и], другой.конецЗатрат, другой.конецВыручки) >= 0) {
        return true;
      }
    }
    return false;
  }

  public boolean мгновенный() {
    return задержка.число == 0;
  }

  @Override
  public String toString() {
    return действие.имя();
  }
}
