package avt.input;

import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.rules.Часы;
import avt.world.Заходы;
import avt.world.Расписание;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads {@code --check-in}, {@code --stay}, {@code --sleep} and {@code --start}. */
public final class ЧтениеРасписания {
  /** Stands for the first day of a game whose time of day is known, but not its date. */
  public static final LocalDate БЕЗ_ДАТЫ = LocalDate.of(1, 1, 1);

  private static final Pattern ЧАСЫ = Pattern.compile("(\\d{1,2})(?::(\\d{2})(?::(\\d{2}))?)?");
  private static final Место ФЛАГ = Место.целиком("--check-in");
  private static final Splitter ПЕРЕЧЕНЬ = Splitter.on(CharMatcher.anyOf(",; ")).omitEmptyStrings();
  private static final int СЕКУНД_В_СУТКАХ = 86_400;

  private ЧтениеРасписания() {}

  /** The schedule for play that starts at a game time. */
  public static Расписание прочитать(
      Optional<String> заходы,
      Optional<String> визит,
      Optional<String> сон,
      Часы часы,
      Дробь начало) {
    if (заходы.isEmpty()) {
      if (сон.isPresent()) {
        throw new Отказ(Место.целиком("--sleep"), "schedule.sleep_alone");
      }
      if (визит.isPresent()) {
        throw new Отказ(Место.целиком("--stay"), "schedule.stay_alone");
      }
      return Расписание.ВСЕГДА;
    }
    boolean поЧасам = первыйПоЧасам(заходы.get()).isPresent();
    Дробь интервал =
        поЧасам
            ? периодов(СЕКУНД_В_СУТКАХ, часы)
            : Длительность.вПериодах(заходы.get(), часы, ФЛАГ);
    if (интервал.ноль()) {
      throw new Отказ(ФЛАГ, "schedule.zero");
    }
    return new Заходы(
        начало,
        интервал,
        поЧасам ? сдвиги(заходы.get(), часы, начало) : List.of(Дробь.НОЛЬ),
        визит
            .map(текст -> Длительность.вПериодах(текст, часы, Место.целиком("--stay")))
            .orElse(Дробь.НОЛЬ),
        сон.map(текст -> сон(текст, часы)));
  }

  /** The first time of day that {@code --check-in} lists; empty if it gives an interval. */
  public static Optional<String> первыйПоЧасам(String заходы) {
    if (!заходы.contains(":")) {
      return Optional.empty();
    }
    List<String> все = ПЕРЕЧЕНЬ.splitToList(заходы);
    if (все.stream().anyMatch(час -> секунда(час) < 0)) {
      throw new Отказ(ФЛАГ, "schedule.bad_times", заходы);
    }
    return все.stream().findFirst();
  }

  private static List<Дробь> сдвиги(String заходы, Часы часы, Дробь начало) {
    int старт = часы.начало().orElseThrow().toLocalTime().toSecondOfDay();
    Дробь сутки = периодов(СЕКУНД_В_СУТКАХ, часы);
    return ПЕРЕЧЕНЬ
        .splitToStream(заходы)
        .map(час -> периодов(секунда(час) - старт, часы).минус(начало))
        .map(сдвиг -> сдвиг.минус(сдвиг.делитьВниз(сутки).умножить(сутки)))
        .distinct()
        .sorted()
        .toList();
  }

  private static Дробь периодов(int секунд, Часы часы) {
    return Дробь.из(секунд).разделить(часы.секундВПериоде());
  }

  private static Заходы.Сон сон(String текст, Часы часы) {
    Место флаг = Место.целиком("--sleep");
    String[] концы = текст.split("[-–—−]", -1);
    int отбой = концы.length == 2 ? секунда(концы[0]) : -1;
    int подъём = концы.length == 2 ? секунда(концы[1]) : -1;
    if (отбой < 0 || подъём < 0 || отбой == подъём) {
      throw new Отказ(флаг, "schedule.bad_sleep", текст);
    }
    int старт =
        часы.начало()
            .orElseThrow(() -> new Отказ(флаг, "schedule.no_start"))
            .toLocalTime()
            .toSecondOfDay();
    return new Заходы.Сон(
        периодов(отбой - старт, часы),
        периодов(Math.floorMod(подъём - отбой, СЕКУНД_В_СУТКАХ), часы),
        периодов(СЕКУНД_В_СУТКАХ, часы));
  }

  /** The second of the day that {@code 7}, {@code 07:30} or {@code 24:00} names; else -1. */
  private static int секунда(String текст) {
    Matcher части = ЧАСЫ.matcher(текст.strip());
    if (!части.matches()) {
      return -1;
    }
    int[] числа =
        IntStream.rangeClosed(1, 3)
            .map(номер -> части.group(номер) == null ? 0 : Integer.parseInt(части.group(номер)))
            .toArray();
    int секунда = числа[0] * 3600 + числа[1] * 60 + числа[2];
    return числа[1] > 59 || числа[2] > 59 || секунда > СЕКУНД_В_СУТКАХ
        ? -1
        : секунда % СЕКУНД_В_СУТКАХ;
  }

  /**
   * The moment that {@code --start} names. A bare time of day keeps the game's own date, if any.
   */
  public static LocalDateTime начало(String текст, Optional<LocalDateTime> своё) {
    int секунда = секунда(текст);
    if (секунда >= 0) {
      return своё.map(LocalDateTime::toLocalDate)
          .orElse(БЕЗ_ДАТЫ)
          .atTime(LocalTime.ofSecondOfDay(секунда));
    }
    return ЧтениеЧасов.дата(текст)
        .orElseThrow(() -> new Отказ(Место.целиком("--start"), "schedule.bad_start", текст));
  }
}
