package avt.world;

import avt.rules.Действие;
import java.util.List;

/** A mechanic that puts choices to the player. */
public interface СВыбором {
  /** A choice. Each answer is an action of the game. */
  record Развилка(String имя, List<Действие> ответы) {}

  /** The choices that wait for the player. */
  List<Развилка> развилки(Обзор мир);
}
