package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.study.Исследование;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Достижимость;
import avt.world.Мир;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Proofs that a stage cannot end, whatever is done, with the chain of needs behind them. */
public final class Невозможность {
  private final Снабжение снабжение;
  private final Мир мир;
  private final Достижимость достижимость;

  Невозможность(Снабжение снабжение, Мир мир) {
    this.снабжение = снабжение;
    this.мир = мир;
    достижимость = Достижимость.из(мир);
  }

  /** For a study's goals, from a world. */
  public Невозможность(Исследование исследование, Мир мир) {
    this(new Снабжение(исследование), мир);
  }

  /** Why no plan can meet a goal, or order a repeated action even once; empty if not proved. */
  public Optional<Сообщение> цели(Цель цель) {
    if (ХодЭтапа.достигнута(цель, мир)) {
      return Optional.empty();
    }
    if (цель instanceof Цель.Накопить накопить) {
      return достижимость.невозможно(накопить.условие())
          ? Optional.of(
              Сообщение.из(
                  "tactics.goal",
                  цель.имя(),
                  цепочка(потребности().наПороги(накопить.пороги()).тупик)))
          : Optional.empty();
    }
    Действие действие =
        цель instanceof Цель.Сделать сделать
            ? сделать.действие()
            : ((Цель.Повторять) цель).действие();
    return достижимость.невозможно(действие)
        ? Optional.of(
            Сообщение.из(
                "tactics.goal_action",
                цель.имя(),
                цепочка(потребности().наЗаказ(действие, Дробь.ОДИН).тупик)))
        : Optional.empty();
  }

  /** Why no plan can reach an assignment's end; empty if that is not proved. */
  Optional<Сообщение> задания(Задание задание) {
    Цель первая = задание.цели().get(0);
    Optional<Сообщение> причина = Optional.empty();
    if (!задание.последний()) {
      причина =
          задание.до().isPresent()
              ? условия(задание.до().get())
              : Optional.of(первая)
                  .filter(цель -> !(цель instanceof Цель.Повторять))
                  .flatMap(this::цели);
    }
    if (задание.финал().orElse(null) instanceof Финал.ПустойСклад склад) {
      причина =
          склад
              .после()
              .flatMap(
                  действие ->
                      достижимость.невозможно(действие)
                          ? Optional.of(
                              Сообщение.из(
                                  "tactics.via",
                                  действие.имя(),
                                  цепочка(потребности().наЗаказ(действие, Дробь.ОДИН).тупик)))
                          : Optional.empty());
    }
    return причина.or(() -> задание.финал().flatMap(ХодЭтапа::условие).flatMap(this::условия));
  }

  private Optional<Сообщение> условия(Формула условие) {
    if (!достижимость.невозможно(условие)) {
      return Optional.empty();
    }
    var потребности = потребности();
    boolean наБумаге =
        new Условия(потребности, снабжение, new Решения(Map.of()), null)
            .выполнить(снабжение.требование(условие));
    return Optional.of(
        Сообщение.из(
            "tactics.condition", условие.текст(), цепочка(наБумаге ? null : потребности.причина)));
  }

  private Потребности потребности() {
    return new Потребности(
        снабжение, new Решения(Map.of()), мир, Потребности.Допуск.ВСЕ, new BitSet());
  }

  private static Сообщение цепочка(@Nullable Сообщение тупик) {
    return тупик != null ? тупик : Сообщение.из("tactics.out_of_range");
  }
}
