package avt.report.kit;

import avt.Итог;
import avt.ИтогСценария;
import avt.Мерило;
import avt.Описание;
import avt.Паспорт;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How one game's names and times read in one language. */
public record ФорматИгры(Паспорт паспорт, Слова слова) {
  private static final BigDecimal ЧАС = BigDecimal.valueOf(3600);
  private static final BigDecimal МИНУТА = BigDecimal.valueOf(60);
  private static final BigInteger МИНУТ_В_СУТКАХ = BigInteger.valueOf(1440);
  private static final BigDecimal ТЫСЯЧА_ЛЕТ = BigDecimal.valueOf(31_557_600_000L);

  public String надпись(String имя) {
    return паспорт.надпись(имя, слова.язык());
  }

  /** In a game with chance, the warning that one seed is shown. */
  public Optional<String> оЗерне() {
    return паспорт.зерно().stream()
        .mapToObj(зерно -> слова.текст("runs.one_seed", Long.toString(зерно)))
        .findFirst();
  }

  /** Events as one line for each kind, with the time of its first. */
  public Map<String, BigDecimal> вести(List<ИтогСценария.Весть> вести) {
    var виды = new LinkedHashMap<String, List<BigDecimal>>();
    for (var весть : вести) {
      String где =
          весть.поля().isEmpty() ? "" : " (" + надписи(List.copyOf(весть.поля().values())) + ")";
      виды.computeIfAbsent(надпись(весть.имя()) + где, новый -> new ArrayList<>())
          .add(весть.время());
    }
    var строки = new LinkedHashMap<String, BigDecimal>();
    виды.forEach(
        (имя, даты) ->
            строки.put(
                слова.текст(даты.size() == 1 ? "runs.event" : "runs.events", имя, даты.size()),
                даты.get(0)));
    return строки;
  }

  public String надписи(List<String> имена) {
    return String.join(", ", имена.stream().map(this::надпись).toList());
  }

  public Optional<String> заголовок() {
    return паспорт.заголовок().на(слова.язык());
  }

  /** Opens a sheet with the file's title, if it has one. */
  public Лист лист() {
    var лист = new Лист();
    заголовок().ifPresent(заголовок -> лист.абзац(заголовок).пропуск());
    return лист;
  }

  public String замысел(Описание.Замысел замысел) {
    String цели = надписи(замысел.цели());
    return замысел.до().map(до -> слова.текст("report.stage.until", цели, до)).orElse(цели);
  }

  public String мерило(Мерило мерило) {
    return мерило.время() || мерило.текст().equals("actions")
        ? слова.текст("report.criterion." + мерило.текст())
        : надпись(мерило.текст());
  }

  /** A length of real time, or else a plain number. */
  public String величина(boolean время, BigDecimal значение) {
    return время ? срок(значение) : слова.число(значение);
  }

  /** A score, or a difference of scores. */
  public String оценка(Мерило мерило, BigDecimal значение) {
    return мерило.время()
        ? слова.текст("report.time.both", слова.число(значение), срок(значение))
        : слова.число(значение);
  }

  /** A moment in a sentence: "period 7.347 (1d 20h 05m)". */
  public String момент(BigDecimal время) {
    return слова.текст("report.time.moment", слова.число(время), поЧасам(время));
  }

  /** A moment in a column. Where a period is a minute or less, its thousandths are noise. */
  public String периоды(BigDecimal время) {
    return паспорт.секундВПериоде().compareTo(МИНУТА) <= 0
        ? слова.число(время)
        : слова.периоды(время, 3);
  }

  /** The real time since the start, and the date if the game has one. */
  public String поЧасам(BigDecimal время) {
    return дата(время).map(дата -> срок(время) + ", " + дата).orElseGet(() -> срок(время));
  }

  /** A length of real time: days, hours and minutes from an hour up, else minutes and seconds. */
  public String срок(BigDecimal периодов) {
    var секунд = периодов.multiply(паспорт.секундВПериоде());
    if (секунд.signum() < 0) {
      return "-" + срок(периодов.negate());
    }
    var целых = секунд.setScale(0, RoundingMode.HALF_UP);
    if (целых.compareTo(МИНУТА) < 0) {
      return слова.текст("report.time.s", слова.число(секунд.round(new MathContext(3))));
    }
    if (целых.compareTo(ЧАС) < 0) {
      return слова.текст("report.time.ms", целых.intValue() / 60, двеЦифры(целых.intValue() % 60));
    }
    var сутки =
        секунд
            .divide(МИНУТА, 0, RoundingMode.HALF_UP)
            .toBigInteger()
            .divideAndRemainder(МИНУТ_В_СУТКАХ);
    int минут = сутки[1].intValue();
    if (сутки[0].signum() == 0) {
      return слова.текст("report.time.hm", минут / 60, двеЦифры(минут % 60));
    }
    return секунд.compareTo(ТЫСЯЧА_ЛЕТ) > 0
        ? слова.текст("report.time.d", слова.число(сутки[0]))
        : слова.текст("report.time.dhm", сутки[0], двеЦифры(минут / 60), двеЦифры(минут % 60));
  }

  /** The day and the time of day, if the game's clock has a start. */
  public Optional<String> дата(BigDecimal время) {
    var секунд = время.multiply(паспорт.секундВПериоде());
    if (паспорт.начало().isEmpty() || секунд.compareTo(ТЫСЯЧА_ЛЕТ) > 0) {
      return Optional.empty();
    }
    boolean сСекундами = паспорт.секундВПериоде().compareTo(ЧАС) < 0;
    // The format drops the seconds, so half a minute more rounds them.
    long прошло = секунд.setScale(0, RoundingMode.HALF_UP).longValue() + (сСекундами ? 0 : 30);
    var формат =
        DateTimeFormatter.ofPattern(
            слова.текст(сСекундами ? "report.time.date_seconds" : "report.time.date"),
            слова.язык());
    var момент = паспорт.начало().orElseThrow().plusSeconds(прошло);
    if (паспорт.сДатой()) {
      return Optional.of(момент.format(формат));
    }
    long день =
        ChronoUnit.DAYS.between(паспорт.начало().orElseThrow().toLocalDate(), момент.toLocalDate())
            + 1;
    return Optional.of(
        слова.текст("schedule.day", день, момент.format(формат).replaceFirst(".* ", "")));
  }

  /** Every quantity with its value, as items of a list. */
  public List<String> состояние(Итог итог) {
    return итог.состояние().entrySet().stream()
        .map(пара -> надпись(пара.getKey()) + " " + слова.число(пара.getValue()))
        .toList();
  }

  /** Writes the world that a plan reaches. */
  public void мир(Итог итог, Лист лист) {
    лист.пропуск()
        .абзац(слова.текст("report.plan.world", момент(итог.время())))
        .перечень("  ", состояние(итог));
  }

  private static String двеЦифры(int число) {
    return (число < 10 ? "0" : "") + число;
  }

  /** What a clock on the wall shows, or else the time since the start. */
  public String часы(BigDecimal время) {
    return дата(время).orElseGet(() -> срок(время));
  }
}
