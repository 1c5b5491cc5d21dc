package avt.search.heuristic;

import java.util.ArrayList;
import java.util.Collections;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import java.util.SplittableRandom;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Находка;
import avt.world.Шаг;

/**
 * One lane of the heuristic search. It works on outlines in a packed world, replays its best in the
 * exact one for the board, and takes up better plans from the board. It moves to the exact world
 * for good when doubles overflow or keep promising what the replay does not give.
 */
public final class Дорожка implements Искатель {
  /** The least work without a gain after which a lane retires. */
  private static final long ТЕРПЕНИЕ = 1500 * Труд.В_ЕДИНИЦЕ;

  private static final int ПРЕДЕЛ_ОБМАНОВ = 4;
  private static final double ОБМАН = 0.05;
  private static final long ЦЕНА_СУДА = 15_000;

  private final Правила правила;
  private final boolean лучевая;
  private final Труд труд = new Труд();
  private final SplittableRandom случай;
  private Исполнитель исполнитель;
  private Наставник наставник;
  private Набросок лучший;
  private @Nullable Приём приём;
  private @Nullable Набросок предложен;
  private @Nullable Находка виденная;
  private long отпущено;
  private long улучшено;
  private long свободенС;
  private int обманов;

  private Дорожка(Запрос запрос, boolean лучевая) {
    this.лучевая = лучевая;
    правила = new Правила(запрос);
    случай = new SplittableRandom(лучевая ? 1 : 0);
    исполнитель = new Исполнитель(правила, труд, !правила.упаковывается(), лучевая ? 1 : 0);
    наставник = new Наставник(исполнитель, лучевая, случай);
    лучший = наставник.первый();
  }

  /** The lane that begins with the payback rule. */
  public static Optional<Дорожка> жадная(Запрос запрос) {
    return запрос.действия().isEmpty() ? Optional.empty() : Optional.of(new Дорожка(запрос, false));
  }

  /** The lane that begins with a beam, and widens it now and then. */
  public static Optional<Дорожка> лучевая(Запрос запрос) {
    return запрос.действия().isEmpty() ? Optional.empty() : Optional.of(new Дорожка(запрос, true));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    отпущено += работа * Труд.В_ЕДИНИЦЕ;
    if (доска.сводка().оптимальна()) {
      return false;
    }
    if (труд.сделано() >= отпущено && предложен != null) {
      return true;
    }
    доска.лучшая().filter(находка -> !находка.equals(виденная)).ifPresent(this::перенять);
    while (труд.сделано() < отпущено && !доска.хватит()) {
      if (!исполнитель.точный && (труд.переполнено() || обманов >= ПРЕДЕЛ_ОБМАНОВ)) {
        перейтиНаТочный();
      }
      Приём текущий = приём == null ? наставник.следующий(лучший) : приём;
      приём = текущий;
      long перерыв = Math.min(отпущено, труд.сделано() + Труд.В_ЕДИНИЦЕ);
      while (приём != null && труд.сделано() < перерыв) {
        приём = текущий.шагнуть() ? текущий : null;
      }
      if (приём == null || труд.сделано() >= отпущено) {
        учесть(текущий.лучший());
      }
    }
    предложить(доска);
    return труд.сделано() - улучшено < Math.max(ТЕРПЕНИЕ, 2 * улучшено) + 20 * Труд.В_ЕДИНИЦЕ * Math.min(300, лучший.итог().шагов());
  }

  private void перейтиНаТочный() {
    исполнитель = new Исполнитель(правила, труд, true, исполнитель.вкус);
    наставник = new Наставник(исполнитель, лучевая, случай);
    лучший = исполнитель.оценить(лучший.пункты());
    приём = null;
    учесть(наставник.первый());
  }

  private void учесть(Набросок набросок) {
    if (набросок.лучше(лучший)) {
      улучшено = набросок.оценка() < лучший.оценка() - 1e-9 ? труд.сделано() : улучшено;
      лучший = набросок;
    }
  }

  /** Reads a plan as an outline, both with its waits and with every order as early as it can be. */
  private void перенять(Находка находка) {
    виденная = находка;
    if (правила.оценка(находка.значение()) >= лучший.оценка() - 1e-12) {
      return;
    }
    var пункты = new ArrayList<Пункт>();
    double пауза = 0;
    for (Шаг шаг : находка.шаги()) {
      double единиц = Округление.неБольше(шаг.единиц());
      Рецепт рецепт = шаг instanceof Шаг.Заказать заказ ? правила.рецепт(заказ.действие().номер()) : null;
      if (рецепт != null) {
        пункты.add(Пункт.из(рецепт, единиц).сПаузой(пауза));
      }
      пауза = рецепт == null ? единиц : 0;
    }
    var поштучно = new ArrayList<Пункт>();
    for (Пункт пункт : пункты) {
      boolean дробить = пункт.единиц() <= 16 && пункт.рецепт().сливается && !правила.тесно();
      поштучно.addAll(Collections.nCopies(дробить ? (int) пункт.единиц() : 1, Пункт.из(пункт.рецепт(), дробить ? 1 : пункт.единиц())));
    }
    Набросок прежний = лучший;
    учесть(исполнитель.оценить(поштучно));
    if (лучший.оценка() > правила.оценка(находка.значение()) + 1e-12) {
      учесть(исполнитель.оценить(пункты));
    }
    if (лучший != прежний && лучший.оценка() >= правила.оценка(находка.значение()) - 1e-12) {
      предложен = лучший;
    }
  }

  /** Replays take at most about a third of the work, however long the plans are. */
  private void предложить(Доска доска) {
    if (лучший == предложен || !лучший.годен() || труд.сделано() < свободенС) {
      return;
    }
    предложен = лучший;
    long начат = труд.сделано();
    Набросок точный =
        исполнитель.точный ? лучший : new Исполнитель(правила, труд, true, исполнитель.вкус).оценить(лучший.итог().пункты());
    обманов = точный.оценка() > лучший.оценка() + ОБМАН ? обманов + 1 : 0;
    if (точный.годен()) {
      труд.учесть(ЦЕНА_СУДА * точный.итог().шагов());
      доска.предложить(точный.итог().шаги());
    }
    свободенС = труд.сделано() + 2 * (труд.сделано() - начат);
  }
}
