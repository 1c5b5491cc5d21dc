package avt.app.optimize;

import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.search.Запрос;
import avt.search.Находка;
import avt.search.Поиск;
import avt.search.ПоискСРиском;
import avt.search.Сводка;
import avt.search.Срок;
import avt.search.Таймер;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.Шаг;
import avt.Вопрос;
import avt.Замер;
import com.google.common.collect.Maps;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One request to one game, searched as often as is wanted. It keeps the best that it has found. For
 * one thread at a time.
 */
public final class ЛучшийИгрок {
  private final Постановка постановка;
  private final Запрос запрос;
  private Сводка сводка = Сводка.ПУСТАЯ;
  private Optional<Дробь> значение = Optional.empty();
  private Duration искал = Duration.ZERO;
  private boolean оборван;

  private ЛучшийИгрок(Постановка постановка, Запрос запрос) {
    this.постановка = постановка;
    this.запрос = запрос;
  }

  public static ЛучшийИгрок из(Партия партия, ПараметрыПоиска поручение) {
    if (поручение.парето()) {
      throw new Отказ(Место.целиком("--pareto"), "design.pareto");
    }
    var постановка = new Постановка(поручение.партия(партия), поручение);
    return new ЛучшийИгрок(постановка, постановка.запрос());
  }

  /** A new player who never orders an action. */
  public ЛучшийИгрок без(Действие действие) {
    Мир начало = запрос.начало();
    return new ЛучшийИгрок(
        постановка, запрос.сНачалом(начало.сОграничениями(начало.ограничения().без(действие))));
  }

  public Запрос запрос() {
    return запрос;
  }

  /** The request as results show it. */
  public Вопрос вопрос() {
    return постановка.вопрос(запрос);
  }

  /** The plans that the request itself gives to start from. */
  public List<List<Шаг>> данные() {
    return запрос.случаен()
        ? List.of()
        : постановка.исходный(запрос).map(ИсходныйПлан::известные).orElse(List.of());
  }

  /**
   * Searches on from its own best plan and from some others, which may be another version's of the
   * game. Under chance it takes no plan over, and plays anew: there the time only sets the work to
   * do, and the play is cut by the timer alone, since a play that is cut compares with no other.
   */
  public void искать(Duration время, Таймер таймер, Надзор надзор, List<List<Шаг>> образцы) {
    if (точен()) {
      return;
    }
    искал = искал.plus(время);
    if (запрос.случаен()) {
      сыграть(время, таймер, надзор);
    } else {
      List<List<Шаг>> известные =
          Stream.concat(шаги().stream(), образцы.stream().map(this::свои)).distinct().toList();
      Сводка новая = Поиск.провести(запрос, Срок.поЧасам(время), надзор, известные);
      оборван = новая.оборвана();
      учесть(новая);
    }
  }

  /** The value is the mean over the seeds, if the request is met under each. */
  private void сыграть(Duration время, Таймер таймер, Надзор надзор) {
    List<ПоискСРиском.Исход> исходы =
        постановка.сРиском(запрос, время.dividedBy(2), таймер, надзор);
    сводка = исходы.get(0).сводка();
    оборван = таймер.истёк() || надзор.хватит();
    List<Дробь> значения =
        исходы.stream().flatMap(исход -> значение(исход.сводка()).stream()).toList();
    значение =
        значения.stream()
            .reduce(Дробь::плюс)
            .filter(сумма -> значения.size() == исходы.size())
            .map(сумма -> сумма.разделить(Дробь.из(исходы.size())));
  }

  /** Takes over the plan of a player of the same game, if it is allowed here and is better. */
  public void перенять(ЛучшийИгрок другой) {
    Optional<Находка> его = другой.находка();
    if (!запрос.случаен()
        && его.isPresent()
        && находка()
            .filter(своя -> !запрос.цельПоиска().лучше(его.get().значение(), своя.значение()))
            .isEmpty()
        && запрос.начало().ограничения().запреты().stream().noneMatch(другой::заказывает)) {
      учесть(new Сводка(его, Optional.empty(), Optional.empty(), false));
    }
  }

  private void учесть(Сводка новая) {
    сводка = сводка.вместе(новая, запрос.цельПоиска());
    значение = значение(сводка);
  }

  private List<Шаг> свои(List<Шаг> шаги) {
    Map<String, Действие> поИмени = Maps.uniqueIndex(запрос.действия(), Действие::имя);
    var свои = new ArrayList<Шаг>();
    for (Шаг шаг : шаги) {
      if (шаг instanceof Шаг.Заказать заказ) {
        Optional.ofNullable(поИмени.get(заказ.действие().имя()))
            .ifPresent(действие -> свои.add(new Шаг.Заказать(действие, шаг.единиц())));
      } else {
        свои.add(шаг);
      }
    }
    return свои;
  }

  /** Its best plan, even one that misses the deadline. */
  public Optional<Находка> находка() {
    return сводка.лучшая();
  }

  /**
   * The same with each order as soon as it is legal, if that is as good: a search leaves in pauses
   * that cost nothing.
   */
  public Optional<Находка> безПауз() {
    return находка()
        .map(
            своя ->
                запрос.случаен()
                    ? своя
                    : ИсходныйПлан.рассудить(
                            запрос,
                            new Расстановка(
                                    запрос,
                                    своя.шаги().stream()
                                        .filter(Шаг.Заказать.class::isInstance)
                                        .toList())
                                .шаги())
                        .filter(новая -> новая.значение().equals(своя.значение()))
                        .orElse(своя));
  }

  public Optional<List<Шаг>> шаги() {
    return находка().map(Находка::шаги);
  }

  public boolean заказывает(Действие действие) {
    return шаги().stream()
        .flatMap(List::stream)
        .anyMatch(шаг -> шаг instanceof Шаг.Заказать заказ && заказ.действие().equals(действие));
  }

  /** Empty without a plan that meets the request. */
  public Optional<Дробь> значение() {
    return значение;
  }

  private Optional<Дробь> значение(Сводка чья) {
    return чья.лучшая().flatMap(this::значение);
  }

  /** A plan's value, unless it misses the deadline. */
  public Optional<Дробь> значение(Находка находка) {
    return Optional.of(находка.значение()).filter(оно -> !постановка.поздно(оно));
  }

  public Optional<Дробь> граница() {
    return сводка.граница().filter(любая -> сводка.невозможно().isEmpty() && !запрос.случаен());
  }

  /** Whether the value, or that there is none, is proved. */
  public boolean точен() {
    return постановка.невозможно(сводка).isPresent()
        || (значение.isPresent() && значение.equals(граница()));
  }

  /**
   * Whether more time would change nothing: there is a proof, or the last search ended by itself.
   */
  public boolean закончен() {
    return (!искал.isZero() && !оборван) || точен();
  }

  /** Whether the clock or the user ended its last search short of a proof. */
  public boolean оборван() {
    return оборван && !точен();
  }

  /** The time that its searches have been allowed. */
  public Duration искал() {
    return искал;
  }

  public Замер замер() {
    return постановка.замер(сводка, значение, граница());
  }
}
