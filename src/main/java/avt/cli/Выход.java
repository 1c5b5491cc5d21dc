package avt.cli;

/** The exit codes. */
final class Выход {
  static final int ОТВЕТ = 0;
  static final int НЕТ_ОТВЕТА = 1;
  static final int ПЛОХОЙ_ВВОД = 2;

  /** The program could not do its job: memory, a full disk, or a bug. */
  static final int СБОЙ = 70;

  /** What a shell reports for a program whose reader has gone. */
  static final int КАНАЛ_ЗАКРЫТ = 141;

  private Выход() {}
}
