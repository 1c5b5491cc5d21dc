package avt.model;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.Ожидание;
import avt.world.СПределами;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The exact simulator behind the search's interface: slow, but right for every game and number. */
final class ТочныйМир extends Симулятор {
  private static final int ЦЕНА_ФОРМУЛЫ = 400;
  private static final int ЦЕНА_ШАГА = 2500;
  private static final int ЦЕНА_УЗЛА = 200;

  /** The most ticks of one node that a mechanic may step through for one question. */
  private static final int ПРЕДЕЛ_УЗЛОВ = 5_000_000;

  private static final class СлишкомДолго extends RuntimeException {
    СлишкомДолго() {
      super(null, null, false, false);
    }
  }

  private Мир мир;
  private @Nullable Участок участок;
  private double @Nullable [] ячейки;
  private long шагов;
  private long вес;

  /** The counts of ticks that no double holds, by the doubles that were given for them. */
  private final Map<Double, Дробь> огромные = new HashMap<>();

  private Дробь прошло = Дробь.НОЛЬ;

  ТочныйМир(МодельИгры модель, СчётчикРаботы работа) {
    super(модель, работа);
    мир = модель.начало();
    загрузитьОчередь(мир);
  }

  @Override
  public ТочныйМир загрузить(Мир откуда) {
    перейти(откуда);
    загрузитьОчередь(откуда);
    return this;
  }

  @Override
  public void стать(Симулятор образец) {
    var другой = (ТочныйМир) образец;
    взятьОчередь(другой);
    огромные.clear();
    мир = другой.мир;
    участок = null;
    ячейки = другой.ячейки;
    вес = другой.вес;
    работа.учесть(20);
  }

  private void перейти(Мир новый) {
    мир = новый;
    огромные.clear();
    участок = null;
    ячейки = null;
    вес = 0;
  }

  @Override
  public double время() {
    return мир.время().примерно();
  }

  @Override
  public double такт() {
    Участок впереди = участок();
    return впереди == null ? НИКОГДА : впереди.такт().примерно();
  }

  @Override
  public double[] ячейки() {
    if (ячейки == null) {
      ячейки = new double[модель.переменные.length];
      заполнить(ячейки, модель.читаемых, мир);
    }
    return ячейки;
  }

  @Override
  void проекция(double[] куда) {
    заполнить(куда, модель.переменные.length, мир.послеЗаказов());
  }

  private void заполнить(double[] куда, int сколько, Окружение окружение) {
    for (int и = 0; и < сколько; и++) {
      Переменная переменная = модель.переменные[и];
      int цена = переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ ? ЦЕНА_ФОРМУЛЫ : 20;
      куда[и] =
          переменная.жребий()
              ? 0.5
              : посчитать(цена, () -> окружение.значение(переменная).примерно(), Double.NaN);
    }
  }

  @Override
  public boolean открыто() {
    return !модель.расписание().сПаузами()
        || посчитать(ЦЕНА_ФОРМУЛЫ, () -> модель.расписание().открыто(мир) ? 1 : 0, 0) > 0;
  }

  @Override
  public double доЗахода(double неМеньше) {
    return !модель.расписание().сПаузами() || неМеньше == НИКОГДА
        ? неМеньше
        : Math.max(
            1,
            поУчастку(
                впереди ->
                    неБольше(
                        модель.расписание().тактовДоЗахода(впереди, Арифметика.точно(неМеньше))),
                НИКОГДА));
  }

  @Override
  public double доЗаказа(Оператор оператор, double единиц) {
    var заказ = new Шаг.Заказать(оператор.действие, Арифметика.точно(единиц));
    return посчитать(
        ЦЕНА_ШАГА,
        () -> {
          var сделка = new Сделка(мир, заказ);
          return сделка.законна()
              ? 0
              : поУчастку(впереди -> неБольше(Ожидание.неРаньше(впереди, заказ, сделка)), НИКОГДА);
        },
        оператор.термы.stream().anyMatch(терм -> терм.движется) ? 1 : НИКОГДА);
  }

  @Override
  public boolean провести(Оператор оператор, double единиц) {
    Мир до = мир;
    var заказ = new Шаг.Заказать(оператор.действие, Арифметика.точно(единиц));
    DoubleSupplier сделка =
        () -> {
          до.после(заказ).ifPresent(this::перейти);
          return мир.equals(до) ? 0 : 1;
        };
    return посчитать(ЦЕНА_ШАГА * (оператор.поштучно ? (long) единиц : 1), сделка, 0) > 0;
  }

  @Override
  public double ждать(double тактов, boolean грубо) {
    return поУчастку(
        впереди -> {
          Дробь длина = впереди.длина(тактов == НИКОГДА ? null : точно(тактов));
          if (длина == null) {
            return 0;
          }
          прошло = длина;
          double примерно = неБольше(длина);
          перейти(впереди.через(длина));
          return примерно;
        },
        0);
  }

  private Дробь точно(double тактов) {
    return огромные.getOrDefault(тактов, Арифметика.точно(тактов));
  }

  @Override
  public Дробь прошлоТочно(double тактов) {
    return прошло;
  }

  @Override
  public boolean неизменен() {
    return false;
  }

  @Override
  public boolean верно(СкомпилированнаяФормула условие) {
    return посчитать(ЦЕНА_ФОРМУЛЫ, () -> условие.формула().верна(мир) ? 1 : 0, 0) > 0;
  }

  @Override
  public double доУсловия(СкомпилированнаяФормула условие, double неДальше) {
    Дробь предел = неДальше == НИКОГДА ? null : Арифметика.точно(неДальше);
    double тактов =
        поУчастку(впереди -> неБольше(впереди.тактовДо(условие.формула(), предел)), НИКОГДА);
    работа.учесть(4L * ЦЕНА_ФОРМУЛЫ * (тактов < НИКОГДА ? Math.getExponent(тактов) : 0));
    return тактов;
  }

  @Override
  public double порядок(СкомпилированнаяФормула формула) {
    return посчитать(
        ЦЕНА_ФОРМУЛЫ, () -> Арифметика.порядок(формула.формула().значение(мир)), Double.NaN);
  }

  @Override
  public double доЗапаса(int величина, double уровень) {
    if (мир.величина(величина).примерно() >= уровень) {
      return 0;
    }
    return уровень < НИКОГДА
        ? поУчастку(
            впереди -> Math.max(1, неБольше(впереди.тактовДо(величина, Арифметика.точно(уровень)))),
            НИКОГДА)
        : НИКОГДА;
  }

  @Override
  public double заТакт(int величина) {
    int приток = модель.приток[величина];
    return приток < 0 ? 0 : модель.притоки[приток].скорость().значение(ячейки()) * работаТакта();
  }

  private double работаТакта() {
    Участок впереди = участок();
    return впереди == null ? НИКОГДА : впереди.работа().примерно();
  }

  @Override
  boolean вПути(Оператор оператор) {
    return мир.заказы().stream().anyMatch(заказ -> заказ.действие().equals(оператор.действие));
  }

  @Override
  public double остаток(int величина) {
    return мир.остаток(величина).примерно();
  }

  @Override
  public double потолок(int величина) {
    Терм потолок = модель.потолок(величина);
    return потолок == null ? НИКОГДА : Арифметика.вниз(потолок.значение(ячейки()));
  }

  /** Mechanics keep more than the slots show, so with them only equal times may match. */
  @Override
  public long ключОчереди() {
    long ключ = 0;
    for (Заказ заказ : мир.заказы()) {
      ключ = ключ * 0x9E3779B97F4A7C15L + заказ.действие().номер() + 1;
    }
    return модель.сМеханиками() || мир.закрытие().isPresent()
        ? ключ + Double.hashCode(время())
        : ключ;
  }

  @Override
  public void поставки(Поставки куда) {
    куда.очистить();
    for (Заказ заказ : мир.заказы()) {
      double срок = заказ.срок().примерно();
      new TreeMap<>(заказ.занято())
          .forEach((что, сколько) -> куда.добавить(срок, что, сколько.примерно(), false));
      new TreeMap<>(заказ.даёт())
          .forEach((что, сколько) -> куда.добавить(срок, что, сколько.примерно(), true));
    }
  }

  @Override
  public Мир точный() {
    return мир;
  }

  @Override
  public double доТочногоМомента(Дробь момент) {
    return поУчастку(впереди -> неБольше(впереди.тактовДоМомента(момент)), 0);
  }

  @Override
  public double срок(int заказ) {
    List<Заказ> заказы = мир.заказы();
    return заказ < заказы.size() ? заказы.get(заказы.size() - 1 - заказ).срок().примерно() : -1;
  }

  @Override
  Нужда нужда(Переменная переменная, double на) {
    работа.учесть(ЦЕНА_ШАГА);
    try {
      return на < НИКОГДА
          ? Нужда.для(
              переменная, Арифметика.точно(Math.max(1, Math.ceil(на))), мир, мир.послеЗаказов())
          : Нужда.НЕТ;
    } catch (Отказ отказ) {
      return Нужда.НЕТ;
    }
  }

  @Override
  Нужда место(int величина, double всего, boolean потом) {
    Окружение где = потом ? мир.послеЗаказов() : мир;
    try {
      return всего < НИКОГДА
          ? Нужда.все(
              мир.механики(СПределами.class).stream()
                  .map(механика -> механика.место(величина, Арифметика.точно(всего), где))
                  .toList())
          : Нужда.НЕТ;
    } catch (Отказ отказ) {
      return Нужда.НЕТ;
    }
  }

  /** A count as a double that is not above it; null is "never". */
  private double неБольше(@Nullable Дробь счёт) {
    if (счёт == null) {
      return НИКОГДА;
    }
    double примерно = Math.min(счёт.примерно(), 1e300);
    if (примерно >= 1e15) {
      примерно = Math.floor(примерно * (1 - 1e-15));
      огромные.merge(примерно, счёт, Дробь::мин);
    }
    return примерно;
  }

  private @Nullable Участок участок() {
    if (участок == null) {
      учесть(ЦЕНА_ШАГА);
      try {
        участок = Участок.от(мир).orElse(null);
      } catch (Отказ отказ) {
        return null;
      }
    }
    return участок;
  }

  private double поУчастку(ToDoubleFunction<Участок> вопрос, double иначе) {
    Участок впереди = участок();
    шагов = 0;
    return впереди == null
        ? иначе
        : посчитать(ЦЕНА_ШАГА, () -> вопрос.applyAsDouble(впереди.сУчётом(this::прошагать)), иначе);
  }

  private double посчитать(long цена, DoubleSupplier вопрос, double иначе) {
    учесть(цена);
    try {
      return вопрос.getAsDouble();
    } catch (Отказ отказ) {
      return иначе;
    } catch (СлишкомДолго долго) {
      работа.переполнить();
      return иначе;
    }
  }

  private void прошагать(int узлов) {
    работа.учесть((long) узлов * ЦЕНА_УЗЛА);
    шагов += узлов;
    if (шагов > ПРЕДЕЛ_УЗЛОВ) {
      throw new СлишкомДолго();
    }
  }

  /** Mechanics, long formulas and long numbers are slower. */
  private void учесть(long цена) {
    if (вес == 0) {
      long длина = мир.время().длина();
      for (int и = 0; и < модель.величин; и++) {
        длина = Math.max(длина, мир.величина(и).длина());
      }
      вес = длина < Long.SIZE ? 1 : 2 + длина / 256 + (длина / 1024) * (длина / 1024);
    }
    работа.учесть(цена * вес * (цена < ЦЕНА_ШАГА ? 1 : модель.тяжесть));
  }
}
