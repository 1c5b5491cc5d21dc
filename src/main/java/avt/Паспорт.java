package avt;

import avt.input.ЧтениеРасписания;
import avt.message.Сообщение;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is needed to present a game's results.
 *
 * @param надписи display names, by the name that they stand for
 * @param начало the real date and time of period 0
 * @param величины the quantities' names, in the file's order
 * @param зерно the seed of the random draws; empty in a game without chance
 * @param ответы the actions that answer a choice
 */
public record Паспорт(
    Текст заголовок,
    Map<String, Текст> надписи,
    BigDecimal секундВПериоде,
    Optional<LocalDateTime> начало,
    List<String> величины,
    List<String> действия,
    OptionalLong зерно,
    Set<String> ответы) {

  /** The action that answers a choice: {@code event.option} or {@code event(place).option}. */
  private static final Pattern ОТВЕТ = Pattern.compile("([^.(]+)(?:\\(([^)]+)\\))?\\.([^.]+)");

  private static final Pattern УРОВЕНЬ = Pattern.compile("(.+)_(\\d+)");

  public Паспорт {
    надписи = Map.copyOf(надписи);
    величины = List.copyOf(величины);
    действия = List.copyOf(действия);
    ответы = Set.copyOf(ответы);
  }

  /**
   * The display name of anything named in the file; else the name itself. An answer with no label
   * of its own takes those of its event, place and option.
   */
  public String надпись(String имя, Locale язык) {
    return своя(имя, язык).or(() -> ответа(имя, язык)).or(() -> уровня(имя, язык)).orElse(имя);
  }

  private Optional<String> своя(String имя, Locale язык) {
    return Optional.ofNullable(надписи.get(имя)).flatMap(текст -> текст.на(язык));
  }

  /** A level of a labelled building with plots, such as {@code woodcutter_3}. */
  private Optional<String> уровня(String имя, Locale язык) {
    Matcher части = УРОВЕНЬ.matcher(имя);
    return части.matches() && действия.contains(имя) && !действия.contains(части.group(1))
        ? своя(части.group(1), язык).map(надпись -> надпись + " " + части.group(2))
        : Optional.empty();
  }

  private Optional<String> ответа(String имя, Locale язык) {
    Matcher части = ОТВЕТ.matcher(имя);
    if (!ответы.contains(имя) || !части.matches()) {
      return Optional.empty();
    }
    String событие = части.group(1);
    Optional<String> место = Optional.ofNullable(части.group(2));
    Optional<String> вариант =
        своя(событие + "." + части.group(3), язык).or(() -> своя(части.group(3), язык));
    String где = место.map(его -> " (" + надпись(его, язык) + ")").orElse("");
    return Optional.of(
        Сообщение.из("runs.answer", надпись(событие, язык) + где, вариант.orElse(части.group(3)))
            .текст(язык));
  }

  /** Whether {@link #начало} holds a real date. If not, only its time of day is known. */
  public boolean сДатой() {
    return начало
        .filter(момент -> момент.getYear() != ЧтениеРасписания.БЕЗ_ДАТЫ.getYear())
        .isPresent();
  }
}
