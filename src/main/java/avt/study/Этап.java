package avt.study;

import avt.formula.Формула;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Goals by priority. It ends when its condition holds, or without one when the first is met. */
public record Этап(List<Цель> цели, Optional<Формула> до) {
  public Этап {
    цели = List.copyOf(цели);
  }

  /** What tells two stages of one study apart: the goals' names and the condition's text. */
  public List<String> подпись() {
    var подпись = new ArrayList<String>();
    for (Цель цель : цели) {
      подпись.add(цель.имя());
    }
    подпись.add(до.map(формула -> формула.текст().replace(" ", "")).orElse(""));
    return List.copyOf(подпись);
  }
}
