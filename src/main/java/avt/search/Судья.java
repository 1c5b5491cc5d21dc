package avt.search;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.world.Бисекция;
import avt.world.Достижимость;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Replays a proposed plan in the simulator, and holds it to every term of the request. */
public final class Судья {
  /** A mechanic's stretches may never end, so its searchers spell a longer closing wait out. */
  private static final int УЧАСТКОВ_С_МЕХАНИКАМИ = 100;

  private static final int УЧАСТКОВ_НА_ОПРОС = 4096;

  private final Запрос запрос;
  private final BooleanSupplier хватит;
  private final List<Запрос.Веха> вехи;

  /** The milestones that the plan's last step was the first to meet. */
  private final List<Запрос.Веха> новыеВехи = new ArrayList<>();

  private План план;
  private int участков;

  private Судья(Запрос запрос, BooleanSupplier хватит) {
    this.запрос = запрос;
    this.хватит = хватит;
    вехи = new ArrayList<>(запрос.вехи());
    план = План.от(запрос.начало());
  }

  /**
   * The plan that some steps make; empty if it breaks a rule or a term. Neighbouring steps are
   * merged unless that would erase a milestone, the closing wait is added, and steps after a target
   * has been reached are dropped.
   *
   * @throws Отказ if a formula has no value on the way
   */
  public static Optional<Находка> рассудить(Запрос запрос, List<Шаг> шаги) {
    return рассудить(запрос, шаги, () -> false);
  }

  /** The same, but empty if it is told to stop, which it asks once in some thousand stretches. */
  public static Optional<Находка> рассудить(Запрос запрос, List<Шаг> шаги, BooleanSupplier хватит) {
    return new Судья(запрос, хватит).проиграть(шаги);
  }

  private Optional<Находка> проиграть(List<Шаг> шаги) {
    boolean законно = отметитьВехи();
    for (int и = 0; законно && и < шаги.size() && !достигнуто(); и++) {
      законно =
          шаги.get(и) instanceof Шаг.Заказать заказ
              ? заказать(заказ)
              : подождать(шаги.get(и).единиц());
    }
    if (!законно || !дождаться() || план.длина() > запрос.пределДействий().orElse(план.длина())) {
      return Optional.empty();
    }
    Мир мир = план.мир();
    return Optional.of(
        new Находка(
            план,
            запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
                ? максимум.формула().значение(мир)
                : мир.время()));
  }

  private boolean заказать(Шаг.Заказать заказ) {
    if (!запрос.действия().contains(заказ.действие()) || !вовремя(заказ)) {
      return false;
    }
    Мир мир = план.мир().после(заказ).orElse(null);
    return мир != null && сделать(заказ, мир);
  }

  /** A queue starts an order as soon as it can, so it was not legal a tick before. */
  private boolean вовремя(Шаг.Заказать заказ) {
    return запрос.расписание().позволяет(план.мир(), заказ)
        && (запрос.расписание().открыто(план.мир())
            || план.накануне().flatMap(мир -> мир.после(заказ)).isEmpty());
  }

  /** Adds a step to the plan; false if a milestone has been missed. */
  private boolean сделать(Шаг шаг, Мир мир) {
    План прежний = план;
    план = прежний.затем(шаг, мир);
    if (шаг instanceof Шаг.Заказать && !держатся(новыеВехи, мир)) {
      план = прежний.отдельно(шаг, мир);
    }
    if (план.длина() > прежний.длина()) {
      новыеВехи.clear();
    }
    return отметитьВехи();
  }

  /** Merging two orders removes the world between them, so what was met there must still hold. */
  private static boolean держатся(List<Запрос.Веха> вехи, Мир мир) {
    try {
      return вехи.stream().allMatch(веха -> веха.условие().верна(мир));
    } catch (Отказ нетЗначения) {
      return false;
    }
  }

  /** The closing wait: to the horizon, or until the target holds. */
  private boolean дождаться() {
    if (запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум) {
      while (true) {
        Участок участок = Участок.от(план.мир()).orElse(null);
        if (участок == null || участок.тактовДоМомента(максимум.горизонт()).знак() <= 0) {
          return вехи.isEmpty() && !план.мир().время().больше(максимум.горизонт());
        }
        if (пройти(участок, участок.тактовДоМомента(максимум.горизонт())) == null) {
          return false;
        }
      }
    }
    // A target that waiting never brings must not be waited for through every change of rate.
    int предел =
        план.мир().механики().isEmpty() ? Ожидание.ПРЕДЕЛ_УЧАСТКОВ / 100 : УЧАСТКОВ_С_МЕХАНИКАМИ;
    for (int и = 0; !достигнуто(); и++) {
      Участок участок = Участок.от(план.мир()).orElse(null);
      if (участок == null
          || и == предел
          || (и == 100
              && Достижимость.ожиданием(план.мир()).невозможно(запрос.цельПоиска().формула()))
          || пройти(участок, null) == null) {
        return false;
      }
    }
    return true;
  }

  private boolean подождать(Дробь тактов) {
    Дробь осталось = тактов;
    while (осталось.знак() > 0 && !достигнуто()) {
      Участок участок = Участок.от(план.мир()).orElse(null);
      Дробь прошло = участок == null ? null : пройти(участок, осталось);
      if (прошло == null) {
        return false;
      }
      осталось = осталось.минус(прошло);
    }
    return true;
  }

  /** Waits until a stretch ends or a condition may hold; null where the plan cannot go on. */
  private @Nullable Дробь пройти(Участок участок, @Nullable Дробь неБольше) {
    Дробь тактов = план.мир().ограничения().длина(участок, неБольше);
    for (var веха : вехи) {
      тактов = Бисекция.раньше(тактов, участок.тактовДо(веха.условие(), тактов));
    }
    if (запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее && вехи.isEmpty()) {
      тактов = Бисекция.раньше(тактов, участок.тактовДо(скорее.формула(), тактов));
    }
    if (тактов == null
        || ++участков > Ожидание.ПРЕДЕЛ_УЧАСТКОВ
        || (участков % УЧАСТКОВ_НА_ОПРОС == 0 && хватит.getAsBoolean())) {
      return null;
    }
    return сделать(new Шаг.Подождать(тактов), участок.через(тактов)) ? тактов : null;
  }

  /**
   * Drops the milestones that hold now; false if one has been missed, or a standing condition
   * broken.
   */
  private boolean отметитьВехи() {
    Мир мир = план.мир();
    if (вехи.stream().anyMatch(веха -> мир.время().больше(веха.срок()))
        || !Ограничения.соблюдены(мир)) {
      return false;
    }
    вехи.stream().filter(веха -> веха.условие().верна(мир)).forEach(новыеВехи::add);
    вехи.removeAll(новыеВехи);
    return true;
  }

  /** A target counts only once every milestone has been met. */
  private boolean достигнуто() {
    return запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее
        && вехи.isEmpty()
        && скорее.формула().верна(план.мир());
  }
}
