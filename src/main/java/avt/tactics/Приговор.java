package avt.tactics;

/** The verdict on a hypothesis, strategic or tactical. */
public enum Приговор {
  ВЕРНА,
  НЕВЕРНА,
  НИЧЬЯ,
  НЕ_ВАЖНА
}
