package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;

/** A mechanic that tells planners what it lacks. */
public interface СНуждами {
  /** What it lacks to raise a variable by so much while the player waits, once things stand so. */
  Нужда нужда(Переменная переменная, Дробь на, Мир мир, Окружение потом);
}
