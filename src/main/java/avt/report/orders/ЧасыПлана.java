package avt.report.orders;

import avt.report.kit.ФорматИгры;
import avt.Распорядок;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The clock of one plan: the time of day if the game has a start, and else the time since it. */
public final class ЧасыПлана {
  /** Seconds are shown if two orders come within so many of each other. */
  private static final int БЛИЗКО = 600;

  /** Past so many seconds, three hundred years, only a length of time is shown. */
  private static final long ДАЛЕКО = 10_000_000_000L;

  private static final long ТЫСЯЧА_ЧАСОВ = 3_600_000;

  private final ФорматИгры формат;
  private final boolean сСекундами;
  private final long конец;

  public ЧасыПлана(ФорматИгры формат, List<Распорядок.Строка> строки) {
    this.формат = формат;
    long[] моменты =
        строки.stream().mapToLong(строка -> секунд(когда(строка))).distinct().toArray();
    конец = строки.stream().mapToLong(строка -> секунд(строка.готово())).max().orElse(0);
    сСекундами =
        строки.stream()
                .anyMatch(
                    строка -> секунд(когда(строка)) % 60 != 0 || секунд(строка.готово()) % 60 != 0)
            && (конец < 3600
                || IntStream.range(1, моменты.length)
                    .anyMatch(и -> моменты[и] - моменты[и - 1] < БЛИЗКО));
  }

  /**
   * An order is placed at the last tick before a check-in, but the player comes at the check-in.
   */
  static BigDecimal когда(Распорядок.Строка строка) {
    return строка.визит().map(визит -> визит.начало().max(строка.время())).orElse(строка.время());
  }

  /** The start of an order's visit, or else its own time. */
  static BigDecimal началоВизита(Распорядок.Строка строка) {
    return строка.визит().map(Распорядок.Визит::начало).orElse(строка.время());
  }

  private long секунд(BigDecimal время) {
    return время
        .multiply(формат.паспорт().секундВПериоде())
        .min(BigDecimal.valueOf(ДАЛЕКО))
        .setScale(0, RoundingMode.HALF_UP)
        .longValue();
  }

  /** The moment on the wall's clock, if there is one. */
  Optional<LocalDateTime> момент(BigDecimal время) {
    long секунд = секунд(время);
    return формат
        .паспорт()
        .начало()
        .filter(начало -> секунд < ДАЛЕКО)
        .map(
            начало ->
                сСекундами
                    ? начало.plusSeconds(секунд)
                    : начало.plusSeconds(секунд + 30).truncatedTo(ChronoUnit.MINUTES));
  }

  /** The date or the day's number; blank if the game has no start. */
  String день(BigDecimal время) {
    return момент(время)
        .map(
            момент ->
                формат.паспорт().сДатой()
                    ? момент.toLocalDate().toString()
                    : формат.слова().текст("orders.day", суток(BigDecimal.ZERO, время) + 1))
        .orElse("");
  }

  private long суток(BigDecimal от, BigDecimal до) {
    return момент(от)
        .flatMap(
            один ->
                момент(до)
                    .map(
                        другой ->
                            ChronoUnit.DAYS.between(один.toLocalDate(), другой.toLocalDate())))
        .orElse(0L);
  }

  String часы(BigDecimal время) {
    Optional<LocalDateTime> момент = момент(время);
    if (момент.isPresent()) {
      return момент
          .get()
          .format(DateTimeFormatter.ofPattern(сСекундами ? "HH:mm:ss" : "HH:mm", Locale.ROOT));
    }
    long секунд = секунд(время);
    if (!сСекундами || конец >= ТЫСЯЧА_ЧАСОВ) {
      return формат.срок(время);
    }
    return конец < 3600
        ? String.format(Locale.ROOT, "%d:%02d", секунд / 60, секунд % 60)
        : String.format(Locale.ROOT, "%d:%02d:%02d", секунд / 3600, секунд / 60 % 60, секунд % 60);
  }

  /** A time as seen from an earlier one: it says so if it falls on a later day. */
  String часы(BigDecimal время, BigDecimal от) {
    long суток = суток(от, время);
    return суток == 0 ? часы(время) : формат.слова().текст("orders.later_day", часы(время), суток);
  }

  /** The day too, if there is one. */
  public String сДнём(BigDecimal время) {
    return день(время).isEmpty() ? часы(время) : день(время) + ", " + часы(время);
  }

  /** A slack in its greatest whole unit, never rounded up; a mark if it is under a second. */
  String резерв(BigDecimal периодов) {
    long секунд =
        периодов
            .multiply(формат.паспорт().секундВПериоде())
            .min(BigDecimal.valueOf(ДАЛЕКО))
            .setScale(3, RoundingMode.HALF_UP)
            .longValue();
    if (секунд < 120) {
      return секунд == 0 ? "!" : формат.слова().текст("report.time.s", секунд);
    }
    if (секунд < 7200) {
      return формат.слова().текст("orders.minutes", секунд / 60);
    }
    return секунд < 172_800
        ? формат.слова().текст("orders.hours", секунд / 3600)
        : формат.слова().текст("orders.whole_days", секунд / 86_400);
  }
}
