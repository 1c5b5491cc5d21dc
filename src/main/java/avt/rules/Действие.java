package avt.rules;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/** An action of the game. Amounts are per unit. Immutable, and compared by identity. */
public final class Действие {
  /**
   * What an action pays and gives.
   *
   * @param занимает held until the gain arrives
   * @param задаёт assigned once the cost is paid
   */
  public record Обмен(
      List<Сумма> цена, List<Сумма> даёт, List<Сумма> занимает, List<Сумма> задаёт) {
    public Обмен {
      цена = List.copyOf(цена);
      даёт = List.copyOf(даёт);
      занимает = List.copyOf(занимает);
      задаёт = List.copyOf(задаёт);
    }
  }

  /** Whether a mechanic has a part in an action. */
  public enum Род {
    ОБЫЧНОЕ,
    /** A mechanic adds to what each unit does. */
    С_ЭФФЕКТАМИ,
    /** It answers a mechanic's choice. */
    ОТВЕТ
  }

  /**
   * An action's ties to mechanics.
   *
   * @param опоры the variables that each of the mechanics' values follows
   */
  public record Связи(Род род, Function<Переменная, Set<Переменная>> опоры) {
    public static Связи без(Род род) {
      return new Связи(род, показатель -> Set.of());
    }
  }

  /**
   * When an order arrives, and what may change that once it is placed.
   *
   * @param темп the pace at which the delay is worked off
   * @param отменяемо whether another action can cancel it
   * @param отмена the order that it cancels itself
   */
  public record Исполнение(
      Optional<Формула> задержка,
      Optional<Формула> темп,
      boolean отменяемо,
      Optional<Отмена> отмена) {}

  /**
   * The taking back of one unit of another action.
   *
   * @param возврат the share of its price that comes back; all of it if empty
   */
  public record Отмена(Действие чего, Optional<Формула> возврат) {
    /** Whether a number can be a refund. */
    public static boolean годится(Дробь доля) {
      return доля.знак() >= 0 && !доля.больше(Дробь.ОДИН);
    }
  }

  private final Связи связи;
  private final int номер;
  private final String имя;
  private final Обмен обмен;
  private final Исполнение исполнение;
  private final Optional<Формула> требует;
  private final Optional<Формула> лимит;
  private final Set<Переменная> читает;
  private final BitSet меняет = new BitSet();
  private final boolean поштучно;

  /** An action whose orders keep their due time. */
  public Действие(
      int номер,
      String имя,
      Обмен обмен,
      Optional<Формула> задержка,
      Optional<Формула> требует,
      Optional<Формула> лимит,
      Связи связи) {
    this(
        номер,
        имя,
        обмен,
        new Исполнение(задержка, Optional.empty(), false, Optional.empty()),
        требует,
        лимит,
        связи);
  }

  public Действие(
      int номер,
      String имя,
      Обмен обмен,
      Исполнение исполнение,
      Optional<Формула> требует,
      Optional<Формула> лимит,
      Связи связи) {
    this.связи = связи;
    this.номер = номер;
    this.имя = имя;
    this.обмен = обмен;
    this.исполнение = исполнение;
    this.требует = требует;
    this.лимит = лимит;
    var переменные = new LinkedHashSet<Переменная>();
    for (var суммы : List.of(обмен.цена(), обмен.даёт(), обмен.занимает(), обмен.задаёт())) {
      for (Сумма сумма : суммы) {
        меняет.set(сумма.величина());
        переменные.addAll(сумма.формула().читает());
      }
    }
    задержка().ifPresent(формула -> переменные.addAll(формула.читает()));
    темп().ifPresent(формула -> переменные.addAll(формула.читает()));
    требует.ifPresent(формула -> переменные.addAll(формула.читает()));
    отмена().flatMap(Отмена::возврат).ifPresent(формула -> переменные.addAll(формула.читает()));
    поштучно =
        сЭффектами()
            || отмена().isPresent()
            || !обмен.задаёт().isEmpty()
            || переменные.stream().anyMatch(this::меняет);
    лимит.ifPresent(формула -> переменные.addAll(формула.читает()));
    читает = Collections.unmodifiableSet(переменные);
  }

  public int номер() {
    return номер;
  }

  public String имя() {
    return имя;
  }

  public List<Сумма> цена() {
    return обмен.цена();
  }

  public List<Сумма> даёт() {
    return обмен.даёт();
  }

  public List<Сумма> занимает() {
    return обмен.занимает();
  }

  public List<Сумма> задаёт() {
    return обмен.задаёт();
  }

  public Optional<Формула> задержка() {
    return исполнение.задержка();
  }

  /** Its {@code speed}: the work of the delay that is done in a period. */
  public Optional<Формула> темп() {
    return исполнение.темп();
  }

  public Optional<Отмена> отмена() {
    return исполнение.отмена();
  }

  /** The position of the action that it cancels. */
  public OptionalInt отменяет() {
    return отмена().isPresent() ? OptionalInt.of(отмена().get().чего().номер) : OptionalInt.empty();
  }

  /** Whether another action can cancel its orders. */
  public boolean отменяемо() {
    return исполнение.отменяемо();
  }

  public Optional<Формула> требует() {
    return требует;
  }

  public Optional<Формула> лимит() {
    return лимит;
  }

  /** Everything that any of its formulas reads. */
  public Set<Переменная> читает() {
    return читает;
  }

  /** Whether ordering it can change the variable. */
  public boolean меняет(Переменная переменная) {
    if (отмена().isPresent() && отмена().get().чего().меняет(переменная)) {
      return true;
    }
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА, ОЖИДАЕТСЯ -> меняет.get(переменная.номер()) || связи.род() == Род.С_ЭФФЕКТАМИ;
      case ПОКАЗАТЕЛЬ -> сЭффектами() || меняетОпоры(переменная);
      case СЧЁТ -> переменная.номер() == номер;
      case ВРЕМЯ -> false;
    };
  }

  /** Whether its own amounts change something that a mechanic's value follows. */
  public boolean меняетОпоры(Переменная показатель) {
    return связи.опоры().apply(показатель).stream().anyMatch(this::меняет);
  }

  /**
   * Whether an order is priced unit by unit: it has {@code set}, {@code cancel} or effects, or
   * reads what it changes.
   */
  public boolean поштучно() {
    return поштучно;
  }

  /** Whether a mechanic has something to do for each unit ordered. */
  public boolean сЭффектами() {
    return связи.род() != Род.ОБЫЧНОЕ;
  }

  /** Whether it answers a choice. */
  public boolean ответ() {
    return связи.род() == Род.ОТВЕТ;
  }

  /** The variable {@code count(this action)}. */
  public Переменная счёт() {
    return new Переменная(Переменная.Вид.СЧЁТ, номер, имя);
  }

  @Override
  public String toString() {
    return имя;
  }
}
