package avt.message;

import java.util.Optional;

/** One mistake in the input: where it is, its cause, and what to do about it. */
public record Ошибка(Место место, Сообщение причина, Optional<Сообщение> совет) {
  /** A mistake with the dictionary's own advice for its cause. */
  public Ошибка(Место место, Сообщение причина) {
    this(место, причина, причина.совет());
  }

  @Override
  public String toString() {
    return место + ": " + причина;
  }
}
