package avt;

import avt.input.ЧтениеРасписания;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What is needed to present a game's results.
 *
 * @param надписи display names, by the name that they stand for
 * @param начало the real date and time of period 0
 * @param величины the quantities' names, in the file's order
 * @param зерно the seed of the random draws; empty in a game without chance
 */
public record Паспорт(
    Текст заголовок,
    Map<String, Текст> надписи,
    BigDecimal секундВПериоде,
    Optional<LocalDateTime> начало,
    List<String> величины,
    List<String> действия,
    OptionalLong зерно) {
  public Паспорт {
    надписи = Map.copyOf(надписи);
    величины = List.copyOf(величины);
    действия = List.copyOf(действия);
  }

  /** The display name of a quantity, an action, a goal or a hypothesis; else the name itself. */
  public String надпись(String имя, Locale язык) {
    return Optional.ofNullable(надписи.get(имя)).flatMap(текст -> текст.на(язык)).orElse(имя);
  }

  /** Whether {@link #начало} holds a real date. If not, only its time of day is known. */
  public boolean сДатой() {
    return начало
        .filter(момент -> момент.getYear() != ЧтениеРасписания.БЕЗ_ДАТЫ.getYear())
        .isPresent();
  }
}
