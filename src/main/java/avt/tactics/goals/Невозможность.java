package avt.tactics.goals;

import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.search.proof.ПричинаНевозможности;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Достижимость;
import avt.world.Мир;
import java.util.Optional;

/** Proofs that a stage cannot end, whatever is done, with the chain of causes behind them. */
public final class Невозможность {
  private final Мир мир;
  private final Достижимость пределы;

  public Невозможность(Мир мир) {
    this.мир = мир;
    пределы = Достижимость.из(мир);
  }

  /** Why no plan can meet a goal, or order a repeated action even once; empty if not proved. */
  public Optional<Сообщение> цели(Цель цель) {
    if (Условия.цели(цель).filter(условие -> условие.верна(мир)).isPresent()) {
      return Optional.empty();
    }
    return (цель instanceof Цель.Накопить накопить
            ? условия(накопить.условие())
            : Условия.действие(цель).flatMap(this::действия))
        .map(причина -> Сообщение.из("tactics.goal", цель.имя(), причина));
  }

  /** Why no plan can reach an assignment's end; empty if that is not proved. */
  public Optional<Сообщение> задания(Задание задание) {
    Optional<Сообщение> причина = Optional.empty();
    if (!задание.последний()) {
      причина =
          задание.до().isPresent()
              ? условия(задание.до().get())
              : Optional.of(задание.цели().get(0))
                  .filter(цель -> !(цель instanceof Цель.Повторять))
                  .flatMap(this::цели);
    }
    if (задание.финал().orElse(null) instanceof Финал.ПустойСклад склад) {
      причина = склад.после().flatMap(this::действия);
    }
    return причина.or(
        () ->
            задание
                .финал()
                .flatMap(финал -> Условия.финала(финал, мир.игра()))
                .flatMap(this::условия));
  }

  /** Why a condition can never hold; empty if that is not proved. */
  public Optional<Сообщение> условия(Формула условие) {
    return Optional.of(условие)
        .filter(пределы::невозможно)
        .map(new ПричинаНевозможности(мир.игра(), пределы)::условие);
  }

  private Optional<Сообщение> действия(Действие действие) {
    return Optional.of(действие)
        .filter(пределы::невозможно)
        .map(new ПричинаНевозможности(мир.игра(), пределы)::действие);
  }
}
