package avt.app.compare;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.Аналитика;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds where one scenario's line passes another's and stays ahead. */
public final class СменыЛидера {
  private static final int СЦЕНАРИЕВ = 8;
  private static final int ДОЛЯ_ВРЕМЕНИ = 20;
  private static final MathContext ТОЧНОСТЬ = MathContext.DECIMAL128;

  /** A span in which the gap between two lines keeps one sign. */
  private record Полоса(BigDecimal от, BigDecimal до, int знак) {}

  private СменыЛидера() {}

  /** The scenarios come best first. */
  public static List<Аналитика.Пересечение> найти(
      List<Аналитика.Динамика> сценарии, boolean максимум) {
    var линии =
        сценарии.stream().filter(линия -> !линия.критерий().isEmpty()).limit(СЦЕНАРИЕВ).toList();
    int лучше = максимум ? 1 : -1;
    var найдено = new ArrayList<Аналитика.Пересечение>();
    for (int и = 0; и < линии.size(); и++) {
      for (int к = и + 1; к < линии.size(); к++) {
        for (Полоса смена : смены(линии.get(и).критерий(), линии.get(к).критерий())) {
          Аналитика.Динамика впереди = линии.get(смена.знак() == лучше ? и : к);
          Аналитика.Динамика позади = линии.get(смена.знак() == лучше ? к : и);
          BigDecimal значение = значение(впереди.критерий(), смена.от(), true);
          boolean первый =
              линии.stream()
                  .filter(линия -> !линия.имя().equals(позади.имя()))
                  .allMatch(
                      линия ->
                          значение(линия.критерий(), смена.от(), true).compareTo(значение)
                              != лучше);
          найдено.add(
              new Аналитика.Пересечение(
                  округлить(смена.от()), округлить(значение), впереди.имя(), позади.имя(), первый));
        }
      }
    }
    найдено.sort(Comparator.comparing(Аналитика.Пересечение::время));
    return найдено;
  }

  private static BigDecimal округлить(BigDecimal число) {
    return Выдача.число(Дробь.из(число));
  }

  /** The lasting leads that follow a lasting lead of the other line. */
  private static List<Полоса> смены(List<Аналитика.Точка> одна, List<Аналитика.Точка> другая) {
    var моменты = new TreeSet<BigDecimal>();
    Stream.concat(одна.stream(), другая.stream()).forEach(точка -> моменты.add(точка.время()));
    var полосы = new ArrayList<Полоса>();
    BigDecimal прежде = моменты.first();
    BigDecimal было = BigDecimal.ZERO;
    for (BigDecimal момент : моменты) {
      BigDecimal стало = значение(одна, момент, false).subtract(значение(другая, момент, false));
      if (было.signum() * стало.signum() < 0) {
        BigDecimal встреча =
            прежде.add(
                момент.subtract(прежде).multiply(было).divide(было.subtract(стало), ТОЧНОСТЬ));
        продлить(полосы, new Полоса(прежде, встреча, было.signum()));
        прежде = встреча;
      }
      if (момент.compareTo(прежде) > 0) {
        продлить(
            полосы,
            new Полоса(прежде, момент, стало.signum() == 0 ? было.signum() : стало.signum()));
      }
      прежде = момент;
      было = значение(одна, момент, true).subtract(значение(другая, момент, true));
    }
    продлить(полосы, new Полоса(прежде, прежде, было.signum()));
    BigDecimal порог =
        моменты.last().subtract(моменты.first()).divide(BigDecimal.valueOf(ДОЛЯ_ВРЕМЕНИ), ТОЧНОСТЬ);
    var смены = new ArrayList<Полоса>();
    int лидер = 0;
    for (int и = 0; и < полосы.size(); и++) {
      Полоса полоса = полосы.get(и);
      if (полоса.знак() != 0
          && (и == полосы.size() - 1 || полоса.до().subtract(полоса.от()).compareTo(порог) >= 0)) {
        if (лидер == -полоса.знак()) {
          смены.add(полоса);
        }
        лидер = полоса.знак();
      }
    }
    return смены;
  }

  private static void продлить(List<Полоса> полосы, Полоса новая) {
    boolean таЖе = !полосы.isEmpty() && полосы.get(полосы.size() - 1).знак() == новая.знак();
    полосы.add(
        таЖе ? new Полоса(полосы.remove(полосы.size() - 1).от(), новая.до(), новая.знак()) : новая);
  }

  /** A line's value before or after any jump at a moment. It stays level beyond its ends. */
  private static BigDecimal значение(
      List<Аналитика.Точка> линия, BigDecimal момент, boolean после) {
    int правая = 0;
    while (правая < линия.size() && линия.get(правая).время().compareTo(момент) < (после ? 1 : 0)) {
      правая++;
    }
    if (правая == 0 || правая == линия.size()) {
      return линия.get(Math.max(0, правая - 1)).значение();
    }
    Аналитика.Точка от = линия.get(правая - 1);
    Аналитика.Точка до = линия.get(правая);
    BigDecimal доля = момент.subtract(от.время()).divide(до.время().subtract(от.время()), ТОЧНОСТЬ);
    return от.значение().add(до.значение().subtract(от.значение()).multiply(доля));
  }
}
