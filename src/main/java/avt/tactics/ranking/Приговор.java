package avt.tactics.ranking;

/** The verdict on a hypothesis, strategic or tactical. */
public enum Приговор {
  ВЕРНА,
  НЕВЕРНА,
  НИЧЬЯ,
  НЕ_ВАЖНА
}
