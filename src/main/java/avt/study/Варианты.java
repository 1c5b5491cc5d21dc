package avt.study;

import avt.formula.Формула;
import java.util.List;
import java.util.Optional;

/** The rival strategies of a study, in either of the two forms that a file can give them. */
public sealed interface Варианты {
  /** Scenarios written out. */
  record Перечень(List<Сценарий> сценарии) implements Варианты {
    public Перечень {
      сценарии = List.copyOf(сценарии);
    }
  }

  /** Hypotheses, and the stages that depend on them. */
  record ПоГипотезам(List<Гипотеза> гипотезы, List<УсловныйЭтап> этапы) implements Варианты {
    public ПоГипотезам {
      гипотезы = List.copyOf(гипотезы);
      этапы = List.copyOf(этапы);
    }
  }

  /** A stage and its {@code when}, whose variables are numbered by the hypotheses' positions. */
  record УсловныйЭтап(Optional<Формула> когда, Этап этап) {}
}
