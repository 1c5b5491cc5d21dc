package avt.strategy;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Сценарий;
import avt.tactics.РезультатЭтапа;
import avt.world.План;
import java.util.List;
import java.util.Optional;

/**
 * A scenario, played: the results of its stages and the plan that they add up to.
 *
 * @param времяФинала when it reached its final, or the horizon
 * @param причина why it is invalid; empty if it is valid
 */
public record РеализацияСценария(
    Сценарий сценарий,
    List<РезультатЭтапа> этапы,
    План план,
    Дробь времяФинала,
    Optional<Сообщение> причина) {
  public РеализацияСценария {
    этапы = List.copyOf(этапы);
  }

  public boolean действительна() {
    return причина.isEmpty();
  }
}
