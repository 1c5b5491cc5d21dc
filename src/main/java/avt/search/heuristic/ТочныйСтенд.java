package avt.search.heuristic;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.Ожидание;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Tries plans in the simulator itself: slow, but right for every game and every size of number. */
final class ТочныйСтенд implements Стенд {
  private static final int ЦЕНА_ФОРМУЛЫ = 500;
  private static final int ЦЕНА_ШАГА = 4000;
  private static final int ЦЕНА_УЗЛА = 200;
  static final int НАИМЕНЬШЕЕ_ОКНО = 128;

  /** The most ticks of one node that a mechanic may step through for one question. */
  private static final int ПРЕДЕЛ_УЗЛОВ = 5_000_000;

  private static final class СлишкомДолго extends RuntimeException {
    СлишкомДолго() {
      super(null, null, false, false);
    }
  }

  private final Правила правила;
  private final Труд труд;
  private Мир мир;
  private long шагов;
  private @Nullable Участок участок;

  ТочныйСтенд(Правила правила, Труд труд, Мир мир) {
    this.правила = правила;
    this.труд = труд;
    this.мир = мир;
  }

  @Override
  public Стенд копия() {
    var копия = new ТочныйСтенд(правила, труд, мир);
    копия.участок = участок;
    return копия;
  }

  /** With no horizon a wait may be in vain, and a stretch of long numbers costs their square. */
  @Override
  public int пределУчастков() {
    if (правила.финиш == null) {
      return Черновик.ПРЕДЕЛ_УЧАСТКОВ;
    }
    long вес = длинаЗапасов() / 256;
    return (int) Math.max(НАИМЕНЬШЕЕ_ОКНО, труд.окно / (1 + вес * вес));
  }

  @Override
  public double время() {
    return мир.время().примерно();
  }

  @Override
  public Нужда нужда(Переменная переменная, double на) {
    return Double.isFinite(на)
        ? Нужда.для(переменная, Округление.точно(Math.max(1, Math.ceil(на))), мир, потом())
        : Нужда.НЕТ;
  }

  @Override
  public double вместится(Рецепт рецепт, double единиц) {
    if (правила.пополняемые.isEmpty()
        || рецепт.даёт.length != 1
        || !(единиц >= 1 && единиц < 1e15)) {
      return единиц;
    }
    int величина = рецепт.даёт[0].величина();
    double даёт = значение(рецепт.даёт[0].сколько());
    if (!(даёт > 0 && даёт < 1e15)) {
      return единиц;
    }
    Окружение потом = потом();
    Дробь есть = мир.сЗаказами()[величина];
    Predicate<Дробь> влезет =
        штук ->
            мир.механики().stream()
                .allMatch(
                    механика ->
                        механика
                            .место(
                                величина,
                                есть.плюс(Округление.точно(Math.floor(штук.примерно() * даёт))),
                                потом)
                            .equals(Нужда.НЕТ));
    Дробь все = Округление.точно(единиц);
    return влезет.test(все) ? единиц : Бисекция.последнее(Дробь.НОЛЬ, все, влезет).примерно();
  }

  private Окружение потом() {
    Дробь[] величины = мир.сЗаказами();
    return переменная ->
        переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
            ? величины[переменная.номер()]
            : мир.значение(переменная);
  }

  @Override
  public double значение(Расчёт расчёт) {
    return посчитать(ЦЕНА_ФОРМУЛЫ, () -> расчёт.точно().значение(мир).примерно(), Double.NaN);
  }

  @Override
  public double ожидаемое(Расчёт расчёт) {
    Окружение потом = потом();
    return посчитать(ЦЕНА_ФОРМУЛЫ, () -> расчёт.точно().значение(потом).примерно(), Double.NaN);
  }

  @Override
  public double порядок(Расчёт расчёт) {
    return посчитать(
        ЦЕНА_ФОРМУЛЫ, () -> Округление.порядок(расчёт.точно().значение(мир)), Double.NaN);
  }

  @Override
  public boolean заказать(Рецепт рецепт, double единиц) {
    учесть(ЦЕНА_ШАГА * (рецепт.действие.поштучно() ? (long) единиц : 1));
    try {
      Optional<Мир> после =
          правила.запрос.расписание().открыто(мир)
              ? мир.после(заказ(рецепт, единиц))
              : Optional.empty();
      после.ifPresent(this::перейти);
      return после.isPresent();
    } catch (Отказ отказ) {
      return false;
    }
  }

  @Override
  public double доЗаказа(Рецепт рецепт, double единиц) {
    return поУчастку(
        впереди -> {
          Шаг.Заказать заказ = заказ(рецепт, единиц);
          var сделка = new Сделка(мир, заказ);
          Дробь тактов = сделка.законна() ? Дробь.ОДИН : Ожидание.неРаньше(впереди, заказ, сделка);
          return тактов == null
              ? Double.POSITIVE_INFINITY
              : Округление.неБольше(правила.запрос.расписание().тактовДоЗахода(впереди, тактов));
        },
        Double.POSITIVE_INFINITY);
  }

  @Override
  public double доУсловия(Условие условие, double неДальше) {
    return поУчастку(
        впереди -> {
          Дробь предел = Округление.точно(неДальше);
          Формула формула = условие.целиком().точно();
          double тактов = Округление.неБольше(впереди.тактовДо(формула, предел));
          учесть(ЦЕНА_ФОРМУЛЫ * 4L * (Double.isFinite(тактов) ? Math.getExponent(тактов) : 0));
          return тактов;
        },
        Double.POSITIVE_INFINITY);
  }

  @Override
  public double доГоризонта() {
    return поУчастку(впереди -> Округление.неБольше(впереди.тактовДоМомента(правила.горизонт)), 0);
  }

  @Override
  public double ждать(double тактов, double грубо) {
    return поУчастку(
        впереди -> {
          double длина = Округление.неБольше(впереди.длина(Округление.точно(тактов)));
          перейти(впереди.через(Округление.точно(длина)));
          return длина;
        },
        0);
  }

  private static Шаг.Заказать заказ(Рецепт рецепт, double единиц) {
    return new Шаг.Заказать(рецепт.действие, Округление.точно(единиц));
  }

  private void перейти(Мир новый) {
    мир = новый;
    участок = null;
  }

  private double поУчастку(ToDoubleFunction<Участок> вопрос, double иначе) {
    return посчитать(
        ЦЕНА_ШАГА,
        () -> {
          участок = участок == null ? Участок.от(мир).orElse(null) : участок;
          шагов = 0;
          return участок == null ? иначе : вопрос.applyAsDouble(участок.сУчётом(this::прошагать));
        },
        иначе);
  }

  private double посчитать(int цена, DoubleSupplier вопрос, double иначе) {
    учесть(цена);
    try {
      return вопрос.getAsDouble();
    } catch (Отказ | СлишкомДолго отказ) {
      return иначе;
    }
  }

  private void прошагать(int работа) {
    труд.учесть((long) работа * ЦЕНА_УЗЛА);
    шагов += работа;
    if (шагов > ПРЕДЕЛ_УЗЛОВ) {
      throw new СлишкомДолго();
    }
  }

  private int длинаЗапасов() {
    int длина = 0;
    for (int и = 0; и < правила.запасы.length; и++) {
      длина = Math.max(длина, мир.величина(и).длина());
    }
    return длина;
  }

  /** Mechanics and long numbers are slower. */
  private void учесть(long цена) {
    long длина = Math.max(мир.время().длина(), длинаЗапасов());
    long вес = длина < Long.SIZE ? 1 : 2 + длина / 256 + (длина / 1024) * (длина / 1024);
    труд.учесть(цена * вес * (цена < ЦЕНА_ШАГА ? 1 : правила.тяжесть));
  }
}
