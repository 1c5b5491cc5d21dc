package avt.search.engine;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.message.Отказ;
import avt.model.Оператор;
import avt.model.СчётчикРаботы;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Находка;
import avt.search.Сводка;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.Шаг;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * A player who picks each next unit by a simple rule, and never resets, cancels or trades for its
 * own sake. To leave the choice of units as the only fault, the player stops at the best moment,
 * and then orders only what the request needs.
 */
public final class ПростойИгрок {
  private static final int ПРЕДЕЛ_ЗАКАЗОВ = 5000;

  /** The ending is tried whenever the list has grown by this part of itself. */
  private static final int ЧАСТОТА = 100;

  private static final int КОНЦОВОК = 8;

  /** How the next unit is picked. */
  public enum Правило {
    /**
     * The least time to save up for it and to earn its price back; the cheapest, if none adds
     * income.
     */
    ОКУПАЕМОСТЬ("payback"),
    /** What can be paid soonest; of those, the lowest price. */
    ДЕШЕВИЗНА("cheapest");

    public final String ключ;

    Правило(String ключ) {
      this.ключ = ключ;
    }
  }

  /** One unit, ordered as soon as it is legal. Its price is the sum of all that it pays. */
  private record Вариант(Оператор оператор, Мир после, double цена, double окупится) {}

  private final ЗадачаПоиска задача;
  private final Правило правило;
  private final BooleanSupplier хватит;
  private final Оценщик оценщик;
  private final List<Производство> нужные;
  private final List<List<Пункт>> концовки;
  private final List<Пункт> список = new ArrayList<>();
  private Решение лучшее = Решение.НИКАКОЕ;

  private ПростойИгрок(Запрос запрос, Правило правило, BooleanSupplier хватит) {
    задача = new ЗадачаПоиска(запрос);
    this.правило = правило;
    this.хватит = хватит;
    оценщик = new Оценщик(задача, !задача.модель.быстрая(), new СчётчикРаботы(), хватит);
    нужные = запрос.нужныеПроизводства();
    концовки =
        Начала.простые(задача).stream()
            .filter(она -> она.size() == 1 && она.get(0).вид() == Пункт.Вид.ПРЕДЕЛ)
            .limit(КОНЦОВОК)
            .toList();
  }

  /** Empty if the rule does not meet the request, or is stopped before its play is over. */
  public static Optional<Находка> сыграть(Запрос запрос, Правило правило, BooleanSupplier хватит) {
    var игрок = new ПростойИгрок(запрос, правило, хватит);
    игрок.играть();
    return игрок.лучшее.годно() && !хватит.getAsBoolean()
        ? игрок
            .оценщик
            .шаги(игрок.лучшее.пункты(), 100 * игрок.оценщик.отпущено())
            .flatMap(new Доска(запрос, Сводка.ПУСТАЯ, хватит)::предложить)
        : Optional.empty();
  }

  /** The units are picked as if the player never left; the endings are timed by the real hours. */
  private void играть() {
    Мир мир = задача.запрос.начало();
    int проверено = 0;
    закончить();
    while (список.size() < ПРЕДЕЛ_ЗАКАЗОВ && !хватит.getAsBoolean()) {
      Вариант вариант = выбрать(мир).orElse(null);
      if (вариант == null
          || вариант.после.время().примерно()
              > Math.min(задача.горизонт, задача.время(лучшее.цена()))) {
        break;
      }
      мир = вариант.после;
      список.add(задача.единица(вариант.оператор));
      if (список.size() > проверено + проверено / ЧАСТОТА) {
        проверено = список.size();
        закончить();
      }
    }
    закончить();
  }

  private void закончить() {
    for (List<Пункт> концовка : Iterables.concat(List.of(List.<Пункт>of()), концовки)) {
      Решение решение = оценщик.взять(ImmutableList.copyOf(Iterables.concat(список, концовка)));
      лучшее = решение.лучше(лучшее) ? решение : лучшее;
    }
  }

  private Optional<Вариант> выбрать(Мир мир) {
    Comparator<Вариант> дешевле =
        Comparator.comparing((Вариант он) -> он.после.время()).thenComparingDouble(Вариант::цена);
    return задача.полезные.stream()
        .filter(
            оператор ->
                оператор.действие.задаёт().isEmpty()
                    && оператор.действие.отмена().isEmpty()
                    && !задача.модель.зависимости().обмен(оператор))
        .flatMap(оператор -> вариант(мир, оператор).stream())
        .min(
            правило == Правило.ДЕШЕВИЗНА
                ? дешевле
                : Comparator.comparingDouble(Вариант::окупится).thenComparing(дешевле));
  }

  /**
   * Each quantity's price and gain count in periods of its own income, so that they can be added.
   */
  private Optional<Вариант> вариант(Мир мир, Оператор оператор) {
    var заказ = new Шаг.Заказать(оператор.действие, Дробь.ОДИН);
    try {
      if (!(Ожидание.доЗаказаВкратце(мир, заказ) instanceof Ожидание.Исход.Дождались конец)) {
        return Optional.empty();
      }
      Мир до = конец.мир();
      Мир после = до.после(заказ).orElseThrow();
      Окружение было = до.послеЗаказов();
      Окружение стало = после.послеЗаказов();
      double цена = 0;
      for (Сумма сумма : оператор.действие.цена()) {
        цена += сумма.формула().значение(до).примерно();
      }
      double срок = 0;
      double прирост = 0;
      for (Производство оно : нужные) {
        double доход = оно.скорость().значение(было).примерно();
        double новый = оно.скорость().значение(стало).примерно();
        прирост += доход > 0 ? новый / доход - 1 : Math.signum(новый - доход);
        срок +=
            доход > 0
                ? Math.max(
                        0,
                        до.величина(оно.величина())
                            .минус(после.величина(оно.величина()))
                            .примерно())
                    / доход
                : 0;
      }
      return Optional.of(
          new Вариант(
              оператор,
              после,
              цена,
              прирост > 0 ? до.время().примерно() + срок / прирост : Double.POSITIVE_INFINITY));
    } catch (Отказ безЗначения) {
      return Optional.empty();
    }
  }
}
