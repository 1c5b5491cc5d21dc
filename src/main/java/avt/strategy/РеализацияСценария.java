package avt.strategy;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Сценарий;
import avt.tactics.graph.Соперник;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.План;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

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

  /** Each stage starts from the world at which the tactic of the one before ended. */
  static РеализацияСценария поЭтапам(
      Сценарий сценарий, Мир начало, BiFunction<Integer, Мир, РезультатЭтапа> тактикаЭтапа) {
    var этапы = new ArrayList<РезультатЭтапа>();
    План план = План.от(начало);
    Дробь времяФинала = начало.время();
    Optional<Сообщение> причина =
        сценарий.этапы().isEmpty()
            ? Optional.of(Сообщение.из("strategy.no_stages"))
            : Optional.empty();
    for (boolean идёт = true; идёт && этапы.size() < сценарий.этапы().size(); ) {
      РезультатЭтапа результат = тактикаЭтапа.apply(этапы.size(), план.мир());
      этапы.add(результат);
      причина =
          результат
              .провал()
              .map(почему -> Сообщение.из("strategy.stage_failed", этапы.size(), почему));
      Соперник тактика = результат.тактика().orElse(null);
      if (тактика != null) {
        план = план.затем(тактика.план());
        времяФинала = тактика.оценка().времяФинала();
      }
      идёт = тактика != null && !тактика.обрезан();
    }
    return new РеализацияСценария(сценарий, этапы, план, времяФинала, причина);
  }

  public boolean действительна() {
    return причина.isEmpty();
  }
}
