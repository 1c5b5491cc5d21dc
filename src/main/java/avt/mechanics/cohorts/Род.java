package avt.mechanics.cohorts;

import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Сумма;
import java.util.List;
import java.util.Optional;

/**
 * A kind of member. Other kinds are given by position, and a list of formulas has one for each of
 * this kind's traits, or just one if it has none.
 *
 * @param величина the quantity that counts its members
 */
record Род(
    int номер,
    String имя,
    Место место,
    int величина,
    Optional<Черты> черты,
    Optional<Жизнь> жизнь,
    List<Сумма> производит,
    Привязка привязка,
    List<Нужда> нужды,
    int ступеньНиже) {

  /** In place of a kind's position: nowhere, or no host. */
  static final int НИКТО = -1;

  /**
   * A set of traits.
   *
   * @param противоположные each one's opposite, or {@link #НИКТО}
   */
  record Черты(String имя, List<String> имена, List<Integer> противоположные) {}

  /**
   * How members age, and what comes of it.
   *
   * @param пересчёт whether a change of lifespan rescales the running batches
   * @param исходы the last takes whoever is left
   */
  record Жизнь(
      Формула срок, Формула окно, boolean пересчёт, List<Исход> исходы, List<Встреча> встречи) {}

  /**
   * One thing that may happen to a member at the end of its life.
   *
   * @param шанс empty for the outcome that takes the rest
   * @param даёт products for each member
   */
  record Исход(
      String путь,
      List<Формула> шанс,
      List<Преемник> преемники,
      List<Сумма> даёт,
      Смешение смешение) {}

  /** A kind to become, with its weight. The kind itself means another try. */
  record Преемник(int род, List<Формула> вес) {}

  /**
   * How traits change on the way.
   *
   * @param дипломатия scales each trait's numbers, which are then brought back to their sum
   * @param дрейф the weights of keeping a trait, of its opposite and of each other one
   */
  record Смешение(List<Формула> дипломатия, List<Формула> дрейф) {}

  /** Something that members whose life ends may start, such as a war. */
  record Встреча(String имя, String путь, List<Формула> шанс, List<Развязка> развязки) {}

  /** One way for an interaction to go. */
  record Развязка(Формула вес, List<Перенос> переносы) {}

  /** Turns so many living members of some kinds into another, for each interaction. */
  record Перенос(String путь, Формула сколько, List<Integer> откуда, int куда, Смешение смешение) {}

  /**
   * Hosting and destruction.
   *
   * @param спутники what each new member is born with
   * @param бездомен whether its members never have a host
   * @param приюты the hosts of members that are new, or that come from a kind with none
   * @param разрушает the level of destruction that its end brings on its own guests
   * @param защита the highest level that leaves it unharmed
   */
  record Привязка(
      List<Сумма> спутники,
      boolean бездомен,
      List<Integer> приюты,
      int разрушает,
      Optional<Формула> взрыв,
      int защита) {}

  /** What each member takes of the budget at a position. */
  record Нужда(int бюджет, Формула сколько) {}

  int числоЧерт() {
    return черты.map(есть -> есть.имена().size()).orElse(1);
  }
}
