package avt.tactics.graph;

import avt.message.Место;
import avt.message.Отказ;
import avt.study.Исследование;
import avt.study.Цель;
import java.util.concurrent.atomic.AtomicLong;

/** Refuses a comparison whose worlds would not fit, before the heap runs out. Thread-safe. */
public final class Вместимость {
  /** The most worlds kept in one comparison. */
  static final int ПРЕДЕЛ_МИРОВ = 400_000;

  private static final int БАЙТ_НА_ЭТАП = 8192;
  private static final double ДОЛЯ_КУЧИ = 0.75;

  private final Место место;
  private final AtomicLong миров = new AtomicLong();

  public Вместимость(Исследование исследование) {
    место = место(исследование);
  }

  private static Место место(Исследование исследование) {
    return Место.целиком(
        исследование.цели().stream()
            .map(Цель::место)
            .findFirst()
            .orElse(исследование.игра().часы().тактовВПериоде().место())
            .файл());
  }

  /** Refuses at once a study whose stages alone are too many. */
  public static void проверитьЭтапы(Исследование исследование, int этапов) {
    long куча = Runtime.getRuntime().maxMemory();
    long предел = Math.min(ПРЕДЕЛ_МИРОВ, куча / БАЙТ_НА_ЭТАП);
    if (этапов > предел) {
      throw new Отказ(место(исследование), "tactics.too_many_stages", этапов, предел, куча >> 20);
    }
  }

  public void занять(int ещё) {
    if (миров.addAndGet(ещё) > ПРЕДЕЛ_МИРОВ) {
      throw new Отказ(место, "tactics.too_many_worlds", ПРЕДЕЛ_МИРОВ);
    }
  }

  /** Worlds with long exact times or many quantities can fill a small heap below that limit. */
  static void проверитьКучу(Исследование исследование) {
    if (кучаПолна()) {
      System.gc();
      if (кучаПолна()) {
        throw new Отказ(
            место(исследование), "tactics.heap_full", Runtime.getRuntime().maxMemory() >> 20);
      }
    }
  }

  private static boolean кучаПолна() {
    Runtime среда = Runtime.getRuntime();
    return среда.totalMemory() - среда.freeMemory() > ДОЛЯ_КУЧИ * среда.maxMemory();
  }
}
