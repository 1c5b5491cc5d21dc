package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.rules.Действие;
import avt.search.orders.Исполнитель;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.study.Цель;
import avt.tactics.goals.Условия;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Each open goal's next move, by the way that a plan serves it. For one thread. */
public final class ВыборХода {
  public final Предпросмотр просмотр;
  private final Исполнитель исполнитель;
  private final List<Способ> способы;

  /** There is a way for each of the look ahead's goals. Only the first may have a route. */
  public ВыборХода(Предпросмотр просмотр, List<Способ> способы) {
    this.просмотр = просмотр;
    this.способы = способы;
    исполнитель = просмотр.исполнитель;
  }

  /** A goal's move if nothing holds it back; null if it has none. */
  public @Nullable ХодЦели следующий(Положение до, int цель) {
    return следующий(до, цель, НИКОГДА, НИКОГДА, любой -> true);
  }

  /**
   * A goal's largest move that ends by a time and passes a test.
   *
   * @param повторов the most units of a repeated action that are wanted
   */
  @Nullable ХодЦели следующий(
      Положение до, int цель, double горизонт, double повторов, Predicate<ХодЦели> можно) {
    Способ способ = способы.get(цель);
    Положение откуда = до;
    if (цель == 0 && до.поМаршруту < способ.маршрут().size()) {
      ХодЦели ход = поМаршруту(до, способ.маршрут(), горизонт);
      if (ход != null) {
        return можно.test(ход) ? ход : null;
      }
      откуда = до.наМаршруте(способ.маршрут().size());
    }
    Predicate<ХодЦели> годится = ход -> !напрасен(ход) && можно.test(ход);
    if (просмотр.повтор(цель)) {
      return new Повторы(просмотр, цель, способ).следующий(откуда, горизонт, повторов, годится);
    }
    if (способ.правило() == Способ.Правило.НАВЕРНЯКА
        && поНуждам(откуда, цель, НИКОГДА, Проход.Остановка.НЕТ) == null) {
      return null;
    }
    // A lower goal asks leave for each order on its own.
    var остановка = цель == 0 ? Проход.Остановка.ПЕРЕД_ОЖИДАНИЕМ : Проход.Остановка.ПОСЛЕ_ЗАКАЗА;
    ХодЦели ход = поНуждам(откуда, цель, горизонт, остановка);
    ХодЦели поставка =
        ход == null
            ? null
            : new ПоставкиВпрок(просмотр, цель, способ)
                .перед(ход, откуда, (где, срок) -> поНуждам(где, цель, срок, остановка));
    if (поставка != null && годится.test(поставка)) {
      return поставка;
    }
    return ход != null && годится.test(ход) ? ход : null;
  }

  private @Nullable ХодЦели поНуждам(
      Положение до, int цель, double горизонт, Проход.Остановка остановка) {
    int вариант = способы.get(цель).вариант();
    return просмотр.сыграть(
        до,
        цель,
        горизонт,
        остановка,
        () ->
            просмотр.цели.get(цель) instanceof Цель.Накопить
                ? исполнитель.достичь(просмотр.условие(цель), вариант)
                : исполнитель.выполнить(
                    Пункт.партия(просмотр.оператор(цель), 1).сВариантом(вариант)));
  }

  private @Nullable ХодЦели поМаршруту(
      Положение до, List<Способ.Намеченный> маршрут, double горизонт) {
    var место = new AtomicInteger(до.поМаршруту);
    ХодЦели ход =
        просмотр.сыграть(
            до,
            0,
            горизонт,
            Проход.Остановка.ПЕРЕД_ОЖИДАНИЕМ,
            () -> {
              while (место.get() < маршрут.size() && выполнить(маршрут.get(место.get()))) {
                место.incrementAndGet();
              }
              return место.get() == маршрут.size();
            });
    return ход == null
        ? null
        : new ХодЦели(0, ход.шаги(), ход.после().наМаршруте(место.get()), ход.оборван());
  }

  private boolean выполнить(Способ.Намеченный пункт) {
    return исполнитель.дождаться(пункт.время())
        && исполнитель.проход.мир.доМомента(пункт.время()) <= 0
        && (пункт.заказ() == null || просмотр.разместить(пункт.заказ(), true));
  }

  /** Whether it orders a supply with a delay at the very last tick. */
  private boolean напрасен(ХодЦели ход) {
    if (ход.после().мир.доМомента(просмотр.предел) != 0 || ход.после().достигнута(ход.цель())) {
      return false;
    }
    Optional<Действие> своё = Условия.действие(просмотр.цели.get(ход.цель()));
    return ход.заказы().stream()
        .map(Шаг.Заказать::действие)
        .anyMatch(
            действие -> действие.задержка().isPresent() && !своё.equals(Optional.of(действие)));
  }

  /** An order of an action that no goal names, or what it needs first. */
  public @Nullable ХодЦели заказать(Действие действие) {
    Пункт пункт = Пункт.партия(просмотр.модель.оператор(действие), 1);
    return просмотр.сыграть(
        просмотр.начало,
        0,
        просмотр.предел,
        Проход.Остановка.ПЕРЕД_ОЖИДАНИЕМ,
        () -> исполнитель.выполнить(пункт));
  }

  /** At the last chance to act: whatever part of the first goal can be had at once. */
  public @Nullable ХодЦели напоследок() {
    var операторы = new ArrayList<Оператор>();
    if (просмотр.цели.get(0) instanceof Цель.Накопить цель) {
      for (Цель.Порог порог : цель.пороги()) {
        double[] ячейки = просмотр.начало.мир.ячейки();
        if (ячейки[порог.величина()] < порог.неМеньше().примерно()) {
          просмотр.модель.зависимости.поставщики(порог.величина()).stream()
              .filter(он -> он.мгновенный() && он.прирост(порог.величина(), ячейки) > 0)
              .forEach(операторы::add);
        }
      }
    } else {
      операторы.add(просмотр.оператор(0));
    }
    for (Оператор оператор : операторы) {
      ХодЦели ход =
          new РазмерПартии(просмотр, 0, оператор, способы.get(0).вариант())
              .сейчас(просмотр.начало, НИКОГДА, любой -> true);
      if (ход != null) {
        return ход;
      }
    }
    return null;
  }
}
