package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.search.proof.ПричинаНевозможности;
import avt.world.Достижимость;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a request in a world where chance has a part. Every search runs on a forecast, which holds
 * no future draw; its plan is followed in the real world, and sought again after a surprise. The
 * result is one play under one seed, so it carries no bound.
 */
public final class ПоискСРиском implements Следование.Советник {
  private static final double ДОЛЯ_ПЕРВОГО = 0.4;

  /** A search with less work than this is put off, unless a choice is open. */
  private static final long НАИМЕНЬШАЯ_РАБОТА = 24;

  /** A play, and whether a limit ended any of its searches. */
  public record Исход(Сводка сводка, boolean оборван) {}

  private final ХодЗапроса вехи;
  private final Следование ход;
  private final Таймер отсчёт;
  private final Надзор надзор;
  private final boolean наВремя;
  private long работа;
  private int поисков;
  private Дробь искали;
  private @Nullable Дробь конец;
  private boolean оборван;

  private ПоискСРиском(
      Запрос запрос, @Nullable Дробь горизонт, long работа, Таймер отсчёт, Надзор надзор) {
    this.работа = работа;
    this.отсчёт = отсчёт;
    this.надзор = надзор;
    вехи = new ХодЗапроса(запрос);
    ход = new Следование(запрос.начало(), запрос.расписание(), горизонт, вехи);
    наВремя = запрос.цельПоиска() instanceof ЦельПоиска.Скорее;
    искали = запрос.начало().время();
    конец = горизонт;
  }

  /**
   * The searches share some counted work, so the play varies only if the clock cuts one short.
   *
   * @param горизонт the time of the value, or the target's deadline
   */
  public static Исход провести(
      Запрос запрос, Optional<Дробь> горизонт, long работа, Таймер отсчёт, Надзор надзор) {
    Optional<Сообщение> преграда =
        ПричинаНевозможности.найти(запрос, Достижимость.из(запрос.начало()));
    if (преграда.isPresent()) {
      return new Исход(new Сводка(Optional.empty(), Optional.empty(), преграда, true), false);
    }
    var поиск = new ПоискСРиском(запрос, горизонт.orElse(null), работа, отсчёт, надзор);
    поиск.ход.играть(поиск);
    Optional<Находка> итог = Судья.рассудить(запрос, поиск.ход.шаги());
    return new Исход(new Сводка(итог, Optional.empty(), Optional.empty(), false), поиск.оборван);
  }

  @Override
  public Optional<План> посоветовать() {
    if (поисков == 0) {
      return искать(ДОЛЯ_ПЕРВОГО);
    }
    Мир мир = ход.мир();
    double доля = доля(мир.время());
    boolean выбор = мир.механики().stream().anyMatch(м -> !м.развилки(мир).isEmpty());
    if (работа > 0
        && (выбор || работа * доля >= НАИМЕНЬШАЯ_РАБОТА)
        && !отсчёт.истёк()
        && !надзор.хватит()) {
      return искать(доля);
    }
    оборван = true;
    return Optional.empty();
  }

  /**
   * A search's share of what is left: that of the remaining game which has passed since the last
   * one. The first few surprises get more, as they may be the only ones.
   */
  private double доля(Дробь сейчас) {
    double прошло = сейчас.минус(искали).примерно();
    double впереди =
        конец != null && конец.больше(сейчас) ? конец.минус(сейчас).примерно() : сейчас.примерно();
    double поВремени = прошло > 0 ? прошло / (прошло + впереди) : 0;
    return Math.min(0.5, Math.max(поВремени, 1 / (3.0 + (double) поисков * поисков)));
  }

  /** Once time is up, a target is awaited only for twice as long as the last plan promised. */
  @Override
  public boolean безнадёжно() {
    boolean брошено =
        наВремя
            && (отсчёт.истёк() || надзор.хватит())
            && (конец == null || ход.мир().время().больше(конец.плюс(конец.минус(искали))));
    оборван |= брошено;
    return брошено;
  }

  private Optional<План> искать(double доля) {
    Запрос остаток = вехи.остаток(ход.план());
    long отпущено = Math.max(НАИМЕНЬШАЯ_РАБОТА / 3, (long) (работа * доля));
    long мс = (long) (отсчёт.осталось().toMillis() * Math.min(0.6, 0.02 + 1.5 * доля));
    Сводка сводка =
        Поиск.провести(
            остаток,
            new Срок(Optional.of(Duration.ofMillis(мс)), отпущено),
            надзор,
            List.of(ход.продолжение(остаток)));
    // A search that ends in a proof is taken to have been quick.
    работа -= сводка.исчерпано() ? Math.max(1, отпущено / 8) : отпущено;
    оборван |= !сводка.исчерпано();
    поисков++;
    искали = ход.мир().время();

    if (наВремя) {
      конец = сводка.лучшая().map(Находка::значение).orElse(null);
    }
    return сводка.лучшая().map(Находка::план);
  }
}
