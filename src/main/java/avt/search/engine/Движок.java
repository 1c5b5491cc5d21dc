package avt.search.engine;

import static avt.model.Арифметика.НИКОГДА;
import static avt.model.СчётчикРаботы.В_ЕДИНИЦЕ;

import avt.model.СчётчикРаботы;
import avt.search.improve.Чистка;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import avt.search.Доска;
import avt.search.Искатель;
import avt.search.Находка;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The search for good plans. Its {@linkplain ЛинияПоиска lines} work side by side on the compiled
 * game, and share their best list between slices. Now and then that list is timed, cleaned and
 * offered to the judge. If doubles overflow, or keep promising what the judge does not confirm, the
 * search goes on in the exact world.
 */
@SuppressWarnings("ReferenceEquality") // Finds are told apart by identity.
public final class Движок implements Искатель {
  /**
   * The lines whose finds count in every run. Lines on further cores only listen to them, and are
   * heard when the clock ends the search, so a search that ends by itself is the same everywhere.
   */
  private static final int ОСНОВНЫХ = 2;

  private static final int ПРЕДЕЛ_ЛИНИЙ = 16;

  /** It retires after so many slices without a gain for each action, and more for each order. */
  private static final int ТЕРПЕНИЕ = 300;

  private static final int ТЕРПЕНИЕ_НА_ЗАКАЗ = 60;
  private static final int ТОЧНЫЙ_МЕДЛЕННЕЕ = 50;

  /** How far off the price of a list may be where rates are averaged. */
  private static final double ПОГРЕШНОСТЬ = 1e-3;

  private static final double ЗАМЕТНО = 2e-3;
  private static final int ЗАСТОЙ = 16;
  private static final int ДОЛГИЙ_ЗАСТОЙ = 300;
  private static final int КОРОТКИЙ_СПИСОК = 24;
  private static final int ПРЕДЕЛ_ОТКАЗОВ = 4;

  /** What a line had at the end of a slice. */
  private record Срез(Решение лучшее, long работыНаСписок, boolean переполнение) {}

  private final ЗадачаПоиска задача;
  private final int ядер;
  private final List<ЛинияПоиска> линии = new ArrayList<>();
  private final List<List<Пункт>> кандидаты = new ArrayList<>();
  private List<CompletableFuture<Срез>> срезы = List.of();
  private volatile @Nullable Доска доска;
  private @Nullable Доска последняяДоска;
  private Оценщик чистовик;
  private boolean точный;
  private int отказов;
  private long отпущено;
  private long собрано;
  private long улучшено;
  private long заметноУлучшено;
  private double заметнаяЦена = НИКОГДА;
  private long следующийСуд;
  private volatile long времяСуда;
  private volatile int шаговВСуде;
  private volatile Решение лучшее = Решение.НИКАКОЕ;
  private Решение предложенное = Решение.НИКАКОЕ;
  private @Nullable Находка знакомая;

  /** The start lists may break the rules or stop short: they are repaired and completed. */
  public Движок(ЗадачаПоиска задача, List<List<Шаг>> начала, int ядер) {
    this.задача = задача;
    this.ядер = Math.min(ПРЕДЕЛ_ЛИНИЙ, ядер);
    точный = !задача.модель.быстрая();
    чистовик = запустить();
    начала.forEach(this::перенять);
  }

  private Оценщик запустить() {
    линии.clear();
    отпущено = 0;
    улучшено = 0;
    заметноУлучшено = 0;
    следующийСуд = 0;

    for (int и = 0; и < Math.max(ОСНОВНЫХ, ядер); и++) {
      линии.add(new ЛинияПоиска(задача, точный, и, this::хватит));
    }
    var пустой = CompletableFuture.completedFuture(new Срез(Решение.НИКАКОЕ, 0, false));
    срезы = Collections.nCopies(линии.size(), пустой);
    return new Оценщик(задача, точный, new СчётчикРаботы(), this::хватитСудить);
  }

  private boolean хватитСудить() {
    return последняяДоска == null ? хватит() : последняяДоска.хватит();
  }

  private boolean хватит() {
    Доска сейчас = доска;
    return сейчас != null && сейчас.хватит();
  }

  /** Whether its best list has not been bettered for some time: for a long list, a long time. */
  public boolean застой() {
    return давно(улучшено);
  }

  /** The same, not counting gains that a player would hardly notice. */
  public boolean почтиЗастой() {
    return давно(заметноУлучшено);
  }

  private boolean давно(long когда) {
    boolean короткий = !лучшее.годно() || лучшее.пункты().size() <= КОРОТКИЙ_СПИСОК;
    return собрано - когда >= Math.max(2 * когда, (короткий ? ЗАСТОЙ : ДОЛГИЙ_ЗАСТОЙ) * В_ЕДИНИЦЕ);
  }

  /** About the value of its best list, which may not have been judged yet. */
  public OptionalDouble значение() {
    return лучшее.годно()
        ? OptionalDouble.of(задача.значение(лучшее.цена()))
        : OptionalDouble.empty();
  }

  /** About how many nanoseconds {@link #завершить} will take. */
  public long нужноВремени() {
    long шагов = лучшее.шагов();
    return времяСуда * Math.max(шагов + 50, шаговВСуде) / (шаговВСуде + 50)
        + шагов * (5000 + 4 * шагов);
  }

  /** The lines run one slice ahead of what is read from them, so that none waits for another. */
  @Override
  public boolean искать(Доска новая, int работа) {
    доска = новая;
    Находка чужая = новая.лучшая().orElse(null);
    if (чужая != null
        && чужая != знакомая
        && задача.цена(чужая.значение()) < лучшее.цена() - 1e-12) {
      перенять(чужая.шаги());
    }
    List<CompletableFuture<Срез>> прежние = срезы;
    срезы = new ArrayList<>();
    собрано = отпущено;
    отпущено += задача.полезные.isEmpty() ? 0 : работа * В_ЕДИНИЦЕ;
    long до = отпущено;
    Решение общее = лучшее;
    List<List<Пункт>> новые = List.copyOf(кандидаты);
    кандидаты.clear();
    for (int и = 0; и < линии.size(); и++) {
      ЛинияПоиска линия = линии.get(и);
      срезы.add(прежние.get(и).thenApplyAsync(прежний -> вести(линия, до, общее, новые), потоки()));
    }
    boolean переполнение = собрать(прежние.subList(0, ОСНОВНЫХ));
    boolean устал =
        задача.полезные.isEmpty()
            || собрано - улучшено
                > Math.max(ТЕРПЕНИЕ * В_ЕДИНИЦЕ * задача.полезные.size(), 3 * улучшено)
                    + ТЕРПЕНИЕ_НА_ЗАКАЗ * В_ЕДИНИЦЕ * лучшее.пункты().size();
    if (устал) {
      собрать(срезы.subList(0, ОСНОВНЫХ));
    }
    if ((устал || отпущено >= следующийСуд) && !новая.хватит()) {
      предложить(новая, устал ? безСпешки() : отпущено / 2, шаги -> шаги);
    }
    знакомая = новая.лучшая().orElse(null);
    if (!точный && (переполнение || отказов >= ПРЕДЕЛ_ОТКАЗОВ)) {
      перейтиНаТочный();
      return true;
    }
    return !устал;
  }

  /** The most work that the last plan may take to judge. */
  private long безСпешки() {
    return 4 * отпущено + 100 * чистовик.отпущено();
  }

  private static Executor потоки() {
    return Objects.requireNonNullElse(ForkJoinTask.getPool(), ForkJoinPool.commonPool());
  }

  private Срез вести(ЛинияПоиска линия, long до, Решение общее, List<List<Пункт>> новые) {
    линия.узнать(общее, новые);
    for (int шагов = 0; линия.работа.сделано() < до && (шагов % 8 != 0 || !хватит()); шагов++) {
      линия.шагнуть();
    }
    return new Срез(линия.лучшее(), линия.оценщик.отпущено(), линия.работа.переполнение());
  }

  /** Waits for some slices, and says whether any met a number too large. */
  private boolean собрать(List<CompletableFuture<Срез>> какие) {
    boolean переполнение = false;
    for (var задание : какие) {
      Срез срез = задание.join();
      переполнение |= срез.переполнение;
      чистовик.добавитьРаботы(срез.работыНаСписок);
      if (срез.лучшее.лучше(лучшее)) {
        улучшено = срез.лучшее.ценнее(лучшее) ? собрано : улучшено;
        if (срез.лучшее.цена() < заметнаяЦена - ЗАМЕТНО) {
          заметнаяЦена = срез.лучшее.цена();
          заметноУлучшено = собрано;
        }
        лучшее = срез.лучшее;
      }
    }
    return переполнение;
  }

  private void перенять(List<Шаг> шаги) {
    кандидаты.addAll(Начала.изПлана(шаги, чистовик));
  }

  private void перейтиНаТочный() {
    точный = true;
    чистовик = запустить();
    кандидаты.add(лучшее.пункты());
    лучшее = Решение.НИКАКОЕ;
    предложенное = лучшее;
  }

  /**
   * Offers what has not been offered yet, and cleans the board's best plan.
   *
   * @param поЧасам whether the clock has ended the search
   * @param пора ends the cleaning, which leaves the judge until the board says stop
   */
  public void завершить(Доска последняя, boolean поЧасам, BooleanSupplier пора) {
    собрать(поЧасам ? срезы : срезы.subList(0, ОСНОВНЫХ));
    последняяДоска = последняя;
    предложить(последняя, безСпешки(), шаги -> Чистка.очистить(чистовик, шаги, пора));
    Находка находка = последняя.лучшая().orElse(null);
    // The judge joins neighbouring orders, which can bring more to light.
    if (находка != null) {
      List<Шаг> шаги = Чистка.очистить(чистовик, находка.шаги(), пора);
      if (шаги.size() < находка.план().длина()) {
        последняя.предложить(шаги);
      }
    }
  }

  private void предложить(Доска куда, long наСуд, UnaryOperator<List<Шаг>> чистка) {
    double есть = куда.лучшая().map(находка -> задача.цена(находка.значение())).orElse(НИКОГДА);
    if (лучшее == предложенное || !лучшее.годно() || есть < лучшее.цена() - ПОГРЕШНОСТЬ) {
      return;
    }
    СчётчикРаботы работа = чистовик.исполнитель.работа;
    long начат = System.nanoTime();
    long было = работа.сделано();
    int судьяМедленнее = точный ? 1 : ТОЧНЫЙ_МЕДЛЕННЕЕ;
    List<Шаг> шаги = чистовик.шаги(лучшее.пункты(), наСуд / судьяМедленнее).orElse(null);
    long работаСуда = (работа.сделано() - было) * судьяМедленнее;
    следующийСуд = отпущено + (шаги == null ? 1 : 12) * работаСуда;
    if (шаги == null) {
      return;
    }
    предложенное = лучшее;
    Optional<Находка> находка = куда.предложить(чистка.apply(шаги));
    времяСуда = System.nanoTime() - начат;
    шаговВСуде = лучшее.шагов();
    if (находка.isEmpty() && !точный && !куда.хватит()) {
      // A rounding has made some wait too short, so the list is timed in the exact world.
      var точно = new Оценщик(задача, true, работа, this::хватитСудить);
      отказов +=
          точно
                  .шаги(лучшее.пункты(), 10 * работаСуда + В_ЕДИНИЦЕ)
                  .flatMap(куда::предложить)
                  .isEmpty()
              ? 1
              : 0;
    }
  }
}
