package avt.app.orders;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.search.Пробы;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.План;
import avt.world.Сделка;
import avt.world.Шаг;
import avt.Распорядок;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what sets the time of each order, by trying it one tick sooner. */
public final class РазборОжиданий {
  /** The most orders that prepare one other. */
  private static final int ПОДГОТОВОК = 8;

  record Причина(Распорядок.Срок срок, List<String> чегоЖдали, boolean подготовка) {}

  /** The first of some orders that is illegal, and the world in which it is. */
  private record Помеха(Шаг.Заказать заказ, Мир мир, Мир поПлану) {}

  private final List<План.Переход> переходы;

  public РазборОжиданий(List<План.Переход> переходы) {
    this.переходы = переходы;
  }

  Причина заказа(int шаг) {
    boolean подготовка = подготовка(шаг);
    План.Переход пауза = шаг == 0 || заказ(шаг - 1) != null ? null : переходы.get(шаг - 1);
    if (пауза == null) {
      return new Причина(Распорядок.Срок.ПО_ОДНОЙ, List.of(), подготовка);
    }
    int последний = шаг;
    while (подготовка(последний)) {
      последний++;
    }
    Мир накануне = накануне(пауза);
    Optional<Помеха> помеха = помеха(накануне, шаг, последний);
    if (помеха.isEmpty() || помеха(пауза.откуда(), шаг, последний).isEmpty()) {
      return new Причина(Распорядок.Срок.ПО_ЧАСАМ, List.of(), подготовка);
    }
    var один = new Шаг.Заказать(requireNonNull(заказ(шаг)).действие(), Дробь.ОДИН);
    boolean поОдной =
        !подготовка && после(накануне, один).isEmpty() && после(пауза.откуда(), один).isEmpty();
    return new Причина(
        поОдной ? Распорядок.Срок.ПО_ОДНОЙ : Распорядок.Срок.ПАРТИЕЙ,
        имена(помеха.get()),
        подготовка);
  }

  /** An order that could not have come a tick sooner, and what held it back. */
  public record Задержка(String действие, List<String> чегоЖдали) {}

  /**
   * Takes all the orders after a wait together; empty if they could all have come a tick sooner.
   */
  public Optional<Задержка> послеОжидания(int шаг) {
    int последний = шаг;
    while (заказ(последний + 1) != null) {
      последний++;
    }
    return помеха(накануне(переходы.get(шаг)), шаг + 1, последний)
        .map(помеха -> new Задержка(помеха.заказ().действие().имя(), имена(помеха)));
  }

  private static Мир накануне(План.Переход пауза) {
    return пауза
        .откуда()
        .после(new Шаг.Подождать(пауза.шаг().единиц().минус(Дробь.ОДИН)))
        .orElseThrow();
  }

  private Шаг.@Nullable Заказать заказ(int шаг) {
    return шаг < переходы.size() && переходы.get(шаг).шаг() instanceof Шаг.Заказать заказ
        ? заказ
        : null;
  }

  /** Whether it gives what a later order of its moment pays, and one unit less would not do. */
  private boolean подготовка(int шаг) {
    Шаг.Заказать свой = requireNonNull(заказ(шаг));
    for (int и = шаг + 1; и <= шаг + ПОДГОТОВОК && заказ(и) != null; и++) {
      if (requireNonNull(заказ(и)).действие().цена().stream()
          .anyMatch(сумма -> ВыдачаЗаказов.есть(свой.действие().даёт(), сумма.величина()))) {
        Мир до = переходы.get(шаг).откуда();
        Optional<Мир> меньше =
            свой.единиц().equals(Дробь.ОДИН)
                ? Optional.of(до)
                : до.после(new Шаг.Заказать(свой.действие(), свой.единиц().минус(Дробь.ОДИН)));
        if (меньше.isPresent() && помеха(меньше.get(), шаг + 1, и).isPresent()) {
          return true;
        }
      }
    }
    return false;
  }

  private Optional<Помеха> помеха(Мир начало, int первый, int последний) {
    Мир мир = начало;
    for (int и = первый; и <= последний; и++) {
      Шаг.Заказать заказ = requireNonNull(заказ(и));
      Optional<Мир> дальше = после(мир, заказ);
      if (дальше.isEmpty()) {
        return Optional.of(new Помеха(заказ, мир, переходы.get(и).откуда()));
      }
      мир = дальше.get();
    }
    return Optional.empty();
  }

  private static Optional<Мир> после(Мир мир, Шаг.Заказать заказ) {
    return Пробы.после(мир, заказ).filter(Ограничения::соблюдены);
  }

  /** What is short, or else what the failed condition reads that the last tick has changed. */
  private static List<String> имена(Помеха помеха) {
    Мир мир = помеха.мир();
    Действие действие = помеха.заказ().действие();
    Optional<Формула> условие = действие.требует().filter(оно -> !оно.верна(мир));
    if (условие.isEmpty()) {
      var сделка = new Сделка(мир, помеха.заказ());
      if (!сделка.нехватка().isEmpty()) {
        return сделка.нехватка().keySet().stream().map(мир.игра()::имя).toList();
      }
      условие = сделка.мир().flatMap(мир.ограничения()::нарушено).or(действие::лимит);
    }
    return условие.stream()
        .flatMap(оно -> оно.читает().stream())
        .filter(она -> !она.жребий() && !мир.значение(она).equals(помеха.поПлану().значение(она)))
        .map(Переменная::имя)
        .distinct()
        .toList();
  }
}
