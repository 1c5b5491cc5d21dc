package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import java.util.Optional;

/**
 * What a search has established.
 *
 * @param граница a value that no legal plan beats
 * @param невозможно why no plan exists, where that is proved
 * @param исчерпано whether nothing is left to find, not even a shorter plan of the same value
 * @param оборвана whether the clock or the user ended the search
 * @param улучшение when the search last found a better plan
 */
public record Сводка(
    Optional<Находка> лучшая,
    Optional<Дробь> граница,
    Optional<Сообщение> невозможно,
    boolean исчерпано,
    boolean оборвана,
    Optional<Улучшения.Последнее> улучшение) {
  public static final Сводка ПУСТАЯ =
      new Сводка(Optional.empty(), Optional.empty(), Optional.empty(), false);

  public Сводка(
      Optional<Находка> лучшая,
      Optional<Дробь> граница,
      Optional<Сообщение> невозможно,
      boolean исчерпано) {
    this(лучшая, граница, невозможно, исчерпано, false, Optional.empty());
  }

  Сводка вКонце(boolean поЧасам, Optional<Улучшения.Последнее> последнее) {
    return new Сводка(лучшая, граница, невозможно, исчерпано, поЧасам && !исчерпано, последнее);
  }

  /** Whether a bound says something: it and the value are within a half of the larger of them. */
  public static boolean полезна(Дробь граница, Дробь значение, Запрос запрос) {
    Дробь ноль =
        запрос.цельПоиска() instanceof ЦельПоиска.Скорее ? запрос.начало().время() : Дробь.НОЛЬ;
    Дробь больше = граница.макс(значение).минус(ноль);
    Дробь меньше = граница.мин(значение).минус(ноль);
    return !больше.минус(меньше).умножить(Дробь.ДВА).больше(больше.макс(меньше.обратныйЗнак()));
  }

  /** Whether the best plan's value is proved best. */
  public boolean оптимальна() {
    return лучшая.isPresent() && граница.equals(лучшая.map(Находка::значение));
  }

  /** The better plan and the tighter bound of the two; a tie goes to this one. */
  public Сводка вместе(Сводка другая, ЦельПоиска цельПоиска) {
    return new Сводка(
        другая
            .лучшая
            .filter(её -> лучшая.isEmpty() || её.лучше(лучшая.get(), цельПоиска))
            .or(() -> лучшая),
        другая
            .граница
            .filter(её -> граница.isEmpty() || цельПоиска.лучше(граница.get(), её))
            .or(() -> граница),
        невозможно.or(() -> другая.невозможно),
        исчерпано || другая.исчерпано);
  }

  /** Whether a plan in hand refutes a claimed proof, which only a bug can cause. */
  boolean противоречива(ЦельПоиска цельПоиска) {
    return лучшая.isPresent()
        && (невозможно.isPresent()
            || (граница.isPresent() && цельПоиска.лучше(лучшая.get().значение(), граница.get())));
  }
}
