package avt.search.heuristic;

import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Находка;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One lane of the heuristic search. It works on outlines in a packed world, offers its best to the
 * board, and takes up better plans from there. It moves to the exact world for good when doubles
 * overflow or keep promising what the board does not confirm.
 */
@SuppressWarnings("ReferenceEquality") // Finds are told apart by identity.
public final class Дорожка implements Искатель {
  /** A lane retires after so much work without a gain for each action, and more for each step. */
  private static final long ТЕРПЕНИЕ = 300 * Труд.В_ЕДИНИЦЕ;

  private static final long ТЕРПЕНИЕ_НА_ШАГ = 40 * Труд.В_ЕДИНИЦЕ;
  private static final int ШАГОВ_ДЛЯ_ТЕРПЕНИЯ = 300;
  private static final long РАБОТЫ_НА_УЧАСТОК = 250_000;

  private final Правила правила;
  private final boolean лучевая;
  private final Труд труд = new Труд();
  private final SplittableRandom случай;
  private final Чистовик чистовик;
  private Исполнитель исполнитель;
  private Наставник наставник;

  /** What the search goes on from. */
  private Набросок лучший;

  /** What is offered: it may be shorter, but its fixed waits make it a poor start. */
  private Набросок краткий;

  private @Nullable Приём приём;
  private @Nullable Находка перенятая;
  private @Nullable Находка сокращённая;
  private long отпущено;
  private long улучшено;
  private long наСокращения;

  private Дорожка(Запрос запрос, boolean лучевая) {
    this.лучевая = лучевая;
    правила = new Правила(запрос);
    случай = new SplittableRandom(лучевая ? 1 : 0);
    чистовик = new Чистовик(правила, труд);
    исполнитель = new Исполнитель(правила, труд, !правила.упаковывается(), лучевая ? 1 : 0);
    раздвинутьОкно();
    наставник = new Наставник(исполнитель, лучевая, случай);
    лучший = наставник.первый();
    краткий = лучший;
  }

  /** The lane that begins with the payback rule, and shortens the board's best plan. */
  public static Optional<Дорожка> жадная(Запрос запрос) {
    return запрос.действия().isEmpty() ? Optional.empty() : Optional.of(new Дорожка(запрос, false));
  }

  /** The lane that begins with a beam, and widens it now and then. */
  public static Optional<Дорожка> лучевая(Запрос запрос) {
    return запрос.действия().isEmpty() ? Optional.empty() : Optional.of(new Дорожка(запрос, true));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    boolean впервые = отпущено == 0;
    отпущено += работа * Труд.В_ЕДИНИЦЕ;
    if (впервые && !правила.упаковывается()) {
      чистовик.предложить(доска, краткий);
    }
    раздвинутьОкно();
    доска.лучшая().filter(находка -> находка != перенятая).ifPresent(this::перенять);
    if (доска.сводка().оптимальна()
        && !лучевая
        && ждётСокращения(доска)
        && !(приём instanceof Сокращение)) {
      приём = null;
    }
    while (труд.сделано() < отпущено && !доска.хватит()) {
      if (!исполнитель.точный && (труд.переполнено() || чистовик.обманут())) {
        перейтиНаТочный();
      }
      поработать(доска);
    }
    // A rough draft is slow to replay, so it waits until the first plan is whole.
    if (чистовик.свободен() && !(краткий.итог().грубый() && наставник.начинает())) {
      чистовик.предложить(доска, краткий);
    }
    if (!устала() || приём instanceof Сокращение) {
      return true;
    }
    чистовик.предложить(доска, краткий);
    приём = null;
    return !лучевая && ждётСокращения(доска);
  }

  /** Goes on with the present way of searching, or the next, for about one unit of work. */
  private void поработать(Доска доска) {
    long начат = труд.сделано();
    Приём текущий = приём == null ? выбрать(доска) : приём;
    boolean идёт;
    do {
      идёт = текущий.шагнуть();
    } while (идёт && труд.сделано() < Math.min(отпущено, начат + Труд.В_ЕДИНИЦЕ));
    приём = идёт ? текущий : null;
    if (текущий instanceof Сокращение) {
      краткий = текущий.лучший().лучше(краткий) ? текущий.лучший() : краткий;
      наСокращения += труд.сделано() - начат;
    } else {
      if (!идёт || труд.сделано() >= отпущено) {
        учесть(текущий.лучший());
      }
      наставник.учесть(труд.сделано() - начат);
    }
  }

  private Приём выбрать(Доска доска) {
    boolean доказано = доска.сводка().оптимальна();
    boolean пора =
        доказано || устала() || (наСокращения * 8 < труд.сделано() && !наставник.начинает());
    if (!лучевая && пора && ждётСокращения(доска)) {
      сокращённая = доска.лучшая().orElseThrow();
      return new Сокращение(исполнитель, чистовик.сОжиданиями(сокращённая.шаги()));
    }
    return доказано ? наставник.отжиг(лучший, true) : наставник.следующий(лучший);
  }

  private boolean ждётСокращения(Доска доска) {
    return доска.лучшая().filter(находка -> находка != сокращённая).isPresent();
  }

  /** Waits in the exact world start short and grow with the work, so that slices stay short. */
  private void раздвинутьОкно() {
    if (исполнитель.точный && !правила.упаковывается()) {
      труд.окно =
          (int)
              Math.min(
                  Черновик.ПРЕДЕЛ_УЧАСТКОВ,
                  ТочныйСтенд.НАИМЕНЬШЕЕ_ОКНО + отпущено / РАБОТЫ_НА_УЧАСТОК);
    }
  }

  private boolean устала() {
    if (!лучший.годен() && правила.финиш != null && труд.окно < Черновик.ПРЕДЕЛ_УЧАСТКОВ) {
      return false;
    }
    int шагов = Math.min(ШАГОВ_ДЛЯ_ТЕРПЕНИЯ, лучший.итог().шагов());
    return труд.сделано() - улучшено
        > Math.max(ТЕРПЕНИЕ * правила.рецепты.length, 2 * улучшено) + ТЕРПЕНИЕ_НА_ШАГ * шагов;
  }

  private void перейтиНаТочный() {
    исполнитель = new Исполнитель(правила, труд, true, исполнитель.вкус);
    наставник = new Наставник(исполнитель, лучевая, случай);
    лучший = исполнитель.оценить(лучший.пункты());
    краткий = лучший;
    приём = null;
    учесть(наставник.первый());
  }

  private void учесть(Набросок набросок) {
    if (набросок.лучше(лучший)) {
      улучшено = набросок.оценка() < лучший.оценка() - 1e-9 ? труд.сделано() : улучшено;
      лучший = набросок;
      краткий = набросок.лучше(краткий) ? набросок : краткий;
    }
  }

  /** Goes on from another searcher's better plan, keeping its waits only if they matter. */
  private void перенять(Находка находка) {
    перенятая = находка;
    double оценка = правила.оценка(находка.значение()) + 1e-12;
    if (лучший.оценка() > оценка) {
      учесть(исполнитель.оценить(чистовик.безОжиданий(находка.шаги())));
    }
    if (лучший.оценка() > оценка) {
      учесть(исполнитель.оценить(чистовик.сОжиданиями(находка.шаги())));
    }
  }
}
