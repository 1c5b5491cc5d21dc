package avt.app.design;

import avt.app.optimize.ЛучшийИгрок;
import avt.message.Сообщение;
import avt.search.Таймер;
import avt.world.Надзор;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.Оптимум;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** One time limit, shared between many searches. It also speaks for them to whoever is watching. */
final class ЛимитВремени implements Надзор {
  /** A shorter search would not get as far as its first plan. */
  static final Duration НАИМЕНЬШЕЕ = Duration.ofMillis(40);

  private final Таймер таймер;
  private final Надзор надзор;
  private volatile Сообщение занятие = Сообщение.из("search.progress.none");
  private volatile boolean оборвано;

  ЛимитВремени(Duration лимит, Надзор надзор) {
    таймер = Таймер.на(лимит);
    this.надзор = надзор;
  }

  /** A share of the time that is left. */
  Duration часть(double доля) {
    return Duration.ofNanos((long) (доля * таймер.осталось().toNanos()));
  }

  void заняться(Сообщение чем) {
    занятие = чем;
    надзор.сообщить(таймер.доля(), чем);
  }

  @Override
  public void сообщить(double доля, Сообщение что) {
    надзор.сообщить(таймер.доля(), занятие);
  }

  @Override
  public boolean хватит() {
    return надзор.хватит();
  }

  /** Whether no more work may begin. A yes means that some was left undone. */
  boolean вышел() {
    if (хватит() || таймер.истёк()) {
      оборвано = true;
      return true;
    }
    return false;
  }

  /** One search, however little time is left. */
  void искать(ЛучшийИгрок игрок, Duration время, List<List<Шаг>> образцы) {
    игрок.искать(Comparators.max(время, НАИМЕНЬШЕЕ), таймер, this, образцы);
    if (игрок.оборван()) {
      оборвано = true;
    }
  }

  Оптимум.Остановка остановка() {
    if (хватит()) {
      return Оптимум.Остановка.ПРЕРВАН;
    }
    return оборвано ? Оптимум.Остановка.ПО_ЧАСАМ : Оптимум.Остановка.ЗАКОНЧЕН;
  }

  /**
   * Shares a part of the time left between so many jobs that run on all cores, by their weights.
   */
  Доли разделить(double часть, int заданий, double весов) {
    return new Доли(Таймер.на(часть(часть)), заданий, весов);
  }

  /**
   * What a job does not use goes to the later ones, and what jobs take beyond their time is allowed
   * for.
   */
  static final class Доли {
    private final int ядер = Ядра.свободно();
    private final Таймер таймер;
    private int заданий;
    private double весов;
    private double перерасход;

    private Доли(Таймер таймер, int заданий, double весов) {
      this.таймер = таймер;
      this.заданий = заданий;
      this.весов = весов;
    }

    <Т> Т выполнить(double вес, Function<Duration, Т> задание) {
      long начато = System.nanoTime();
      long дано = выдать(вес);
      Т итог = задание.apply(Duration.ofNanos(дано));
      учесть(System.nanoTime() - начато - дано);
      return итог;
    }

    private synchronized long выдать(double вес) {
      double осталось = (double) таймер.осталось().toNanos();
      double доля = (ядер * осталось - заданий * перерасход) * вес / Math.max(вес, весов);
      заданий--;
      весов -= вес;
      return (long) Math.max((double) НАИМЕНЬШЕЕ.toNanos(), Math.min(доля, осталось - перерасход));
    }

    private synchronized void учесть(long сверх) {
      перерасход += 0.2 * (Math.max(0, сверх) - перерасход);
    }
  }
}
