package avt.search;

/**
 * One way to search, run a slice at a time. What it does must follow from the request, the board
 * and the slices alone: never from the clock, the number of cores or a hash's order. It may split a
 * slice with a parallel stream. Its memory must stay within some tens of megabytes.
 */
public interface Искатель {
  /**
   * Does a slice of work, and says whether it has more to do. It should return soon after {@link
   * Доска#хватит}.
   *
   * @param работа counted in the searcher's own steps, so that 1 takes about a millisecond
   */
  boolean искать(Доска доска, int работа);
}
