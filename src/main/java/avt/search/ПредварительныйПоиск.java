package avt.search;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Short searches before the main one, in the few cases where they make that much quicker. */
final class ПредварительныйПоиск {
  private static final int РАБОТА = 64;

  /** Events that begin sooner than so many ticks are taken to matter. */
  private static final Дробь ДАЛЕКО = Дробь.из(1000);

  private final long начат = System.nanoTime();
  private final Срок срок;
  private final List<List<Шаг>> планы;
  private Optional<Дробь> конец;

  ПредварительныйПоиск(Запрос запрос, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    this.срок = срок;
    планы = new ArrayList<>(известные);
    конец = запрос.конец();
    Запрос безОтмен = запрос.безОтмен();
    if (безОтмен.действия().size() < запрос.действия().size()) {
      // Only the exact world can cancel, and that seldom pays.
      искать(безОтмен, срок.работа(), надзор);
    } else if (конец.isEmpty() && событияДалеко(запрос)) {
      // Nothing after a known plan's end matters to a better one.
      конец = искать(запрос, Math.min(срок.работа(), РАБОТА), надзор).map(Находка::значение);
    }
  }

  private static boolean событияДалеко(Запрос запрос) {
    Мир мир = запрос.начало();
    return !мир.механики().isEmpty()
        && Участок.от(мир)
            .filter(участок -> запрос.правила(Optional.of(участок.времяЧерез(ДАЛЕКО))).нет())
            .isPresent()
        && !запрос.правила(Optional.empty()).нет();
  }

  private Optional<Находка> искать(Запрос запрос, long работа, Надзор надзор) {
    Optional<Находка> лучшая =
        Поиск.провести(
                запрос,
                запрос.конец(),
                new Срок(срок.время().map(всё -> всё.dividedBy(2)), работа),
                надзор,
                List.copyOf(планы))
            .лучшая();
    лучшая.ifPresent(она -> планы.add(она.шаги()));
    return лучшая;
  }

  /** The time after which nothing matters. */
  Optional<Дробь> конец() {
    return конец;
  }

  Срок остаток() {
    return new Срок(
        срок.время().map(всё -> всё.minusNanos(System.nanoTime() - начат)), срок.работа());
  }

  /** The plans to start from. */
  List<List<Шаг>> планы() {
    return планы;
  }
}
