package avt.report.design;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import avt.Балансировка;
import avt.Ход;
import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The balance report as a page, with the best player's income and progress in charts. */
public final class СтраницаБаланса {
  /** More marks than this would hide the curve. */
  private static final int ОТМЕТОК = 26;

  private final Балансировка итог;
  private final Слова слова;
  private final ФорматИгры формат;
  private final ЕдиницаОси единица;
  private final ОтветБаланса ответ;

  /** The actions that the plan unlocks after its start, in that order. */
  private final List<Балансировка.Покупка> открытия;

  public СтраницаБаланса(Балансировка итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
    единица = ЕдиницаОси.для(формат, итог.итог().время());
    ответ = new ОтветБаланса(итог, слова);
    BigDecimal начало =
        итог.итог().план().stream().findFirst().map(Ход::время).orElse(итог.итог().время());
    открытия =
        итог.действия().stream()
            .filter(оно -> оно.открыто().filter(когда -> когда.compareTo(начало) > 0).isPresent())
            .sorted(Comparator.comparing(оно -> оно.открыто().orElseThrow()))
            .limit(ОТМЕТОК)
            .toList();
  }

  public Страница собрать() {
    var страница =
        Страница.наТему(формат, слова.текст("balance.title"))
            .раздел("answer", слова.текст("design.answer"), Вёрстка.ответ(ответ.ответ()));
    if (итог.лучший().значение().isPresent()) {
      раздел(страница, "pace", слова.текст("balance.pace"), темп());
      раздел(
          страница,
          "sources",
          слова.текст("balance.sources"),
          итог.кривые().stream().filter(она -> !она.доли().isEmpty()).map(this::доли).toList());
    }
    таблица(страница, "actions", ответ.действия(), ответ.примечания());
    таблица(страница, "walls", ответ.простои(), List.of());
    таблица(страница, "players", ответ.игроки(), List.of(слова.текст("balance.note.players")));
    раздел(
        страница,
        "exploits",
        слова.текст("balance.exploits"),
        ответ.циклы().stream().map(Вёрстка::абзац).toList());
    return страница.приложить(
        Map.of("balance.json", вывод -> new ДанныеДизайна(слова, вывод).написать(итог)));
  }

  private static void раздел(Страница страница, String якорь, String имя, List<Фрагмент> части) {
    if (!части.isEmpty()) {
      страница.раздел(якорь, имя, части);
    }
  }

  private static void таблица(
      Страница страница, String якорь, ТаблицаОтчёта таблица, List<String> примечания) {
    if (!таблица.строки().isEmpty()) {
      страница.раздел(
          якорь,
          таблица.заголовок(),
          Stream.concat(Stream.of(таблица.таблица()), примечания.stream().map(Вёрстка::примечание))
              .toList());
    }
  }

  private List<Фрагмент> темп() {
    var части = new ArrayList<Фрагмент>();
    for (var кривая : итог.кривые()) {
      String имя = формат.надпись(кривая.величина());
      график(слова.текст("balance.chart.income", имя), График.Вид.СТУПЕНИ, кривая.доход())
          .ifPresent(части::add);
      график(слова.текст("balance.chart.total", имя), График.Вид.ЛИНИЯ, кривая.накоплено())
          .ifPresent(части::add);
    }
    график(итог.вопрос().формула(), График.Вид.ЛИНИЯ, итог.прогресс()).ifPresent(части::add);
    if (!части.isEmpty() && !открытия.isEmpty()) {
      части.add(
          Вёрстка.примечание(
              слова.текст(
                  "balance.chart.unlocks",
                  IntStream.range(0, открытия.size())
                      .mapToObj(и -> буква(и) + " " + формат.надпись(открытия.get(и).имя()))
                      .collect(Collectors.joining(", ")))));
    }
    if (!части.isEmpty() && !итог.простои().isEmpty()) {
      части.add(Вёрстка.примечание(слова.текст("balance.chart.walls")));
    }
    return части;
  }

  private static String буква(int номер) {
    return Character.toString('A' + номер);
  }

  /** A log scale has no place for zero, so the curve begins where it is first positive. */
  private Optional<Фрагмент> график(String имя, График.Вид вид, List<Аналитика.Точка> все) {
    List<Аналитика.Точка> ряд =
        все.stream().filter(точка -> точка.значение().signum() > 0).toList();
    if (ряд.size() < 2) {
      return Optional.empty();
    }
    var график = new График(единица.имя(), имя).логарифмический().безЛегенды();
    for (int и = 0; и < итог.простои().size(); и++) {
      var простой = итог.простои().get(и);
      var от = на(ряд, простой.от());
      график.ряд(
          "",
          1,
          График.Вид.ЛИНИЯ,
          List.of(
              от,
              вид == График.Вид.СТУПЕНИ
                  ? new График.Точка(единица.из(простой.до()), от.у())
                  : на(ряд, простой.до())));
      график.отметка(
          от,
          Integer.toString(и + 1),
          слова.текст(
              "balance.chart.wall",
              формат.срок(простой.до().subtract(простой.от())),
              ответ.перед(простой)));
    }
    for (int и = 0; и < открытия.size(); и++) {
      BigDecimal когда = открытия.get(и).открыто().orElseThrow();
      график.отметка(
          на(ряд, когда),
          буква(и),
          слова.текст(
              "balance.chart.unlock", формат.надпись(открытия.get(и).имя()), формат.срок(когда)));
    }
    return Optional.of(график.ряд(имя, 0, вид, точки(ряд, 0)).нарисовать());
  }

  /** A moment, at the height of the last sample that is not after it. */
  private График.Точка на(List<Аналитика.Точка> ряд, BigDecimal время) {
    return new График.Точка(
        единица.из(время),
        Streams.findLast(ряд.stream().filter(точка -> точка.время().compareTo(время) <= 0))
            .orElse(ряд.get(0))
            .значение());
  }

  private Фрагмент доли(Балансировка.Кривая кривая) {
    var график =
        new График(
                единица.имя(),
                слова.текст("balance.chart.share", формат.надпись(кривая.величина())))
            .отНуля();
    int цвет = 0;
    for (var доля : кривая.доли().entrySet()) {
      график.ряд(
          формат.надпись(доля.getKey()), цвет++, График.Вид.СТУПЕНИ, точки(доля.getValue(), 2));
    }
    return график.нарисовать();
  }

  private List<График.Точка> точки(List<Аналитика.Точка> ряд, int сдвиг) {
    return ряд.stream()
        .map(
            точка ->
                new График.Точка(единица.из(точка.время()), точка.значение().movePointRight(сдвиг)))
        .toList();
  }
}
