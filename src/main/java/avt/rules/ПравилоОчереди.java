package avt.rules;

import java.util.List;

/** A game's {@code order_queue}: how many orders of which actions a player can leave behind. */
public record ПравилоОчереди(long длина, List<Действие> действия) {
  public ПравилоОчереди {
    действия = List.copyOf(действия);
  }

  /** The length; 0 for an action that cannot be queued. */
  public long длина(Действие действие) {
    return действия.contains(действие) ? длина : 0;
  }
}
