package avt;

/** What a comparison says of a hypothesis. */
public enum Вердикт {
  /** The winner follows it, and beats everything that follows its antihypothesis. */
  ВЕРНА,
  /** The winner follows its antihypothesis, and beats everything that follows it. */
  НЕВЕРНА,
  /** The best on each side are equal on every criterion. */
  НИЧЬЯ,
  /** The winner does not depend on it. */
  НЕ_ВАЖНА
}
