package avt.world;

import avt.formula.Дробь;

/** A mechanic whose timers care whether the game is open. */
public interface СТаймерами {
  /** The game is closed for some periods: puts off whatever should wait for the player. */
  void уйти(Черновик мир, Дробь срок);

  /**
   * The game is open again. The clock may have jumped, with no tick, past something that was due.
   */
  void вернуться(Черновик мир);
}
