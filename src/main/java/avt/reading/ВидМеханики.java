package avt.reading;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Часы;
import avt.world.Механика;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A kind of mechanic, as the loader sees it: the keys that it owns, and how to read them. */
public interface ВидМеханики {
  /** Its keys at the top of a game file. A game that has none of them goes without it. */
  List<String> ключи();

  /** The keys that it adds to every action. */
  default List<String> ключиДействий() {
    return List.of();
  }

  /**
   * A game file with this mechanic's own keys in lower case, so that {@code extends} merges them.
   */
  default Карта строчными(Карта игра) {
    return игра;
  }

  /** The quantities that its sections declare. Those that {@code start} leaves out begin at 0. */
  default List<Скаляр> величины(Карта игра, СборщикОшибок ошибки) {
    return List.of();
  }

  /** Starts on one game, before any formula is parsed. It offers its values to the scope now. */
  Чтение начать(КонтекстЧтения контекст);

  /** The rest of one game's reading, once the {@code define}s and the clock are known. */
  interface Чтение {
    Механика<?> прочитать(Часы часы);

    /** Actions of its own, which are numbered on from the given position. */
    default List<Действие> действия(int первый) {
      return List.of();
    }

    /**
     * The quantities and other variables that one of its values follows from one order to the next.
     * They may include the values of any mechanic.
     */
    default Set<Переменная> опоры(Переменная показатель) {
      return Set.of();
    }

    /** Runs once every mechanic is read, with {@link #опоры} for any variable, to refuse loops. */
    default void проверить(Function<Переменная, Set<Переменная>> опоры) {}
  }
}
