package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Переменная;
import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Терм;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The actions as bounds see them: what each unit costs, who alone supplies what, and what must be
 * there first. An action that only undoes another, as taking a worker off a job does, is left out,
 * and the other's units are counted net. For one thread.
 */
public final class МодельЗатрат {
  /** A slot must be at a level or above. */
  public record Требование(int ячейка, double уровень) {}

  public final СвойстваЗадачи свойства;

  /** The actions that count. */
  public final List<Единицы> действия = new ArrayList<>();

  /** Each slot at the start, with all that is under way, rounded up. */
  public final double[] начало;

  /** For each action that can be undone, the gain whose stock says how many units stand; or -1. */
  private final int[] обратимая;

  /** The slots to which undoing an order can add, and those to which it can at the start. */
  private final BitSet отменяется = new BitSet();

  private final BitSet возвращается = new BitSet();

  private final List<List<Оператор>> поставщики = new ArrayList<>();
  private final @Nullable Единицы[] поНомеру;
  private final Map<Long, List<Требование>> требования = new HashMap<>();

  private @Nullable Обязательства обязательства;

  /** A best plan must be possible with these actions alone. */
  public МодельЗатрат(СвойстваЗадачи свойства, List<Оператор> операторы) {
    this.свойства = свойства;
    Переменная[] переменные = свойства.модель.переменные;
    var сЗаказами = свойства.модель.начало().сЗаказами();
    начало = new double[переменные.length];
    for (int и = 0; и < начало.length; и++) {
      начало[и] =
          Округление.сверху(
              и < сЗаказами.length
                  ? сЗаказами[и]
                  : свойства.модель.начало().значение(переменные[и]));
      поставщики.add(new ArrayList<>());
    }
    for (Оператор оператор : операторы) {
      for (int и = оператор.конецЗатрат; и < оператор.конецВыручки; и++) {
        поставщики.get(оператор.величины[и]).add(оператор);
      }
      if (оператор.счёт() >= 0) {
        поставщики.get(оператор.счёт()).add(оператор);
      }
    }
    поНомеру = new Единицы[свойства.задача.операторов()];
    обратимая = new int[поНомеру.length];
    Arrays.fill(обратимая, -1);
    List<Оператор> отмены = операторы.stream().filter(this::учестьОтмену).toList();
    поставщики.forEach(свои -> свои.removeAll(отмены));
    for (Оператор оператор : операторы) {
      if (!отмены.contains(оператор)) {
        var единицы =
            new Единицы(
                свойства,
                оператор,
                что -> свойства.толькоОтЗаказов(что) && поставщики.get(что).size() == 1);
        поНомеру[оператор.номер] = единицы;
        действия.add(единицы);
        for (int и = 0; обратимо(единицы) && и < оператор.конецЦены; и++) {
          отменяется.set(оператор.величины[и]);
          if (стоит(единицы, начало) > 0) {
            возвращается.set(оператор.величины[и]);
          }
        }
      }
    }
  }

  /** Whether an action undoes the only supplier of something that it pays. */
  private boolean учестьОтмену(Оператор отмена) {
    for (int и = 0; и < отмена.конецЦены && простой(отмена) && обратимая[отмена.номер] < 0; и++) {
      int что = отмена.величины[и];
      List<Оператор> свои = поставщики.get(что);
      if (свои.size() == 1
          && свойства.толькоОтЗаказов(что)
          && !свойства.занимается.get(что)
          && !свойства.доставляется.get(что)
          && свойства.пределы.наименьшее(отмена.суммы[и]) > 0) {
        Оператор прямой = свои.get(0);
        if (прямой != отмена
            && простой(прямой)
            && вернёт(прямой, отмена)
            && вернёт(отмена, прямой)) {
          обратимая[прямой.номер] = прямой.место(что, прямой.конецЗатрат, прямой.конецВыручки);
          return true;
        }
      }
    }
    return false;
  }

  private static boolean простой(Оператор оператор) {
    return оператор.целый
        && оператор.мгновенный()
        && оператор.счёт() < 0
        && оператор.конецЦены == оператор.конецЗатрат
        && оператор.конецВыручки == оператор.суммы.length;
  }

  /** Whether the second action gives exactly what the first one pays. */
  private static boolean вернёт(Оператор платит, Оператор даёт) {
    boolean равны = платит.конецЦены == даёт.конецВыручки - даёт.конецЗатрат;
    for (int и = 0; равны && и < платит.конецЦены; и++) {
      int место = даёт.место(платит.величины[и], даёт.конецЗатрат, даёт.конецВыручки);
      равны = место >= 0 && даёт.суммы[место].номер == платит.суммы[и].номер;
    }
    return равны;
  }

  public Обязательства обязательства() {
    обязательства = обязательства == null ? new Обязательства(this) : обязательства;
    return обязательства;
  }

  public boolean обратимо(Единицы единицы) {
    return обратимая[единицы.оператор.номер] >= 0;
  }

  /** The units of an action that stand in a world, and could be undone. */
  public double стоит(Единицы единицы, double[] мир) {
    int сумма = обратимая[единицы.оператор.номер];
    return сумма < 0
        ? 0
        : Math.floor(мир[единицы.оператор.величины[сумма]] / единицы.неМеньше(сумма, 1));
  }

  /** Whether any order adds to a slot, or undoing one does. */
  public boolean пополняется(int ячейка) {
    return !поставщики.get(ячейка).isEmpty() || отменяется.get(ячейка);
  }

  /** Whether undoing an order can add to a slot. */
  boolean отменяется(int ячейка) {
    return отменяется.get(ячейка);
  }

  /** The one source of a slot, where that is an action. */
  public @Nullable Единицы поставщик(int ячейка) {
    List<Оператор> свои = поставщики.get(ячейка);
    return свои.size() == 1 && свойства.толькоОтЗаказов(ячейка) && !возвращается.get(ячейка)
        ? поНомеру[свои.get(0).номер]
        : null;
  }

  /** The fewest units with which that source brings a slot's supply to a level. */
  public double единиц(Единицы поставщик, int ячейка, double уровень) {
    Оператор оператор = поставщик.оператор;
    double нехватка = уровень - начало[ячейка];
    return ячейка == оператор.счёт()
        ? Math.max(0, нехватка)
        : поставщик.нужно(
            оператор.место(ячейка, оператор.конецЗатрат, оператор.конецВыручки), нехватка);
  }

  /** What a unit needs to be there: for its condition, to hold, and to store its price. */
  public List<Требование> требования(Единицы единицы, double единица) {
    int строка = (int) Math.min(единица, единицы.строк);
    long ключ = (long) единицы.оператор.номер << Integer.SIZE | строка;
    return требования.computeIfAbsent(ключ, новый -> найти(единицы, строка));
  }

  private List<Требование> найти(Единицы единицы, int строка) {
    Оператор оператор = единицы.оператор;
    var все = new ArrayList<Требование>();
    for (int и = 0; и < оператор.конецЗатрат; и++) {
      double цена = Math.ceil(единицы.заЕдиницу(и, строка));
      if (цена > 0) {
        все.add(new Требование(оператор.величины[и], цена));
        все.addAll(дляЗапаса(оператор.величины[и], цена));
      }
    }
    if (оператор.требует != null) {
      единицы.сузить(свойства.черновик, строка, строка < единицы.строк);
      все.addAll(дляУсловия(оператор.требует));
      единицы.расширить(свойства.черновик);
    }
    return все;
  }

  List<Требование> дляУсловия(Терм условие) {
    return пороги(условие, рамка -> рамка.возможно(условие));
  }

  /** What a cap needs, if only production can bring a stock to a level. */
  List<Требование> дляЗапаса(int величина, double уровень) {
    Терм потолок = величина < свойства.модель.величин ? свойства.модель.потолок(величина) : null;
    return потолок == null || уровень <= начало[величина] || !толькоПроизводится(величина)
        ? List.of()
        : пороги(потолок, рамка -> рамка.наибольшее(потолок) >= уровень);
  }

  boolean толькоПроизводится(int величина) {
    return свойства.производится.get(величина)
        && !пополняется(величина)
        && !свойства.задаётся.get(величина)
        && !свойства.занимается.get(величина)
        && !свойства.доставляется.get(величина);
  }

  /** For each slot of a term, the least level at which a test can pass, whatever the others are. */
  List<Требование> пороги(Терм терм, Predicate<Интервалы> бывает) {
    Интервалы рамка = свойства.черновик;
    var пороги = new ArrayList<Требование>();
    for (int ячейка : терм.ячейки) {
      Переменная.Вид вид = свойства.модель.переменные[ячейка].вид();
      double было = рамка.верх[ячейка];
      double мало = рамка.низ[ячейка] - 1;
      double хватает = НИКОГДА;
      while ((вид == Переменная.Вид.ВЕЛИЧИНА || вид == Переменная.Вид.СЧЁТ)
          && хватает - мало > 1 + 1e-14 * Math.abs(мало)
          && мало < Math.min(было, 1e300)) {
        double шаг = мало - рамка.низ[ячейка] + 2;
        рамка.верх[ячейка] =
            Math.floor(хватает < НИКОГДА ? мало / 2 + хватает / 2 : мало + Math.max(шаг, мало / 8));
        if (бывает.test(рамка)) {
          хватает = рамка.верх[ячейка];
        } else {
          мало = рамка.верх[ячейка];
        }
      }
      рамка.верх[ячейка] = было;
      if (мало >= рамка.низ[ячейка]) {
        пороги.add(new Требование(ячейка, мало + 1));
      }
    }
    return пороги;
  }
}
