package avt.tactics;

import avt.message.Сообщение;
import avt.study.Исследование;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Plays an assignment in a world where chance has a part. Every plan is made on a forecast, which
 * holds no future draw; it is followed in the real world, and made again after a surprise.
 */
final class Риск {
  /** A play, with the verdicts of every plan that it made on the way; the first on each stands. */
  record Исход(Попытка попытка, List<РезультатЭтапа.Вывод> выводы, boolean урезан) {}

  /** Plans are made often here, so a rival may take only so many times the first plan's work. */
  private static final int КРАТНОСТЬ = 8;

  private static final int ЗАПАС_РАБОТЫ = 30_000;

  private final Исследование исследование;
  private final Снабжение снабжение;
  private final Замыслы замыслы;
  private final Function<Перебор, Состязание> состязание;

  Риск(
      Исследование исследование,
      Снабжение снабжение,
      Замыслы замыслы,
      Function<Перебор, Состязание> состязание) {
    this.исследование = исследование;
    this.снабжение = снабжение;
    this.замыслы = замыслы;
    this.состязание = состязание;
  }

  /**
   * The plan that a stage had in the forecast from the scenario's start, if surprises have come
   * since and the study's checks still give what they gave there. This stands in for the tactical
   * cache.
   */
  Optional<Замыслы.Замысел> задуманное(List<Задание> задания, int номер, Мир исток, Мир начало) {
    if (начало.неожиданностей() == 0 || исследование.проверки().isEmpty()) {
      return Optional.empty();
    }
    Мир мир = исток.прогноз();
    for (int и = 0; ; и++) {
      Замыслы.Замысел замысел =
          общий(задания.get(и), задания.subList(и + 1, задания.size()), мир, Перебор.ПРЕДЕЛ_ПЛАНОВ);
      if (замысел.попытка().isEmpty() || замысел.попытка().get().обрезана()) {
        return Optional.empty();
      }
      if (и == номер) {
        return КешТактик.проверить(исследование.проверки(), мир)
                .equals(КешТактик.проверить(исследование.проверки(), начало))
            ? Optional.of(замысел)
            : Optional.empty();
      }
      мир = замысел.попытка().get().план().мир();
    }
  }

  /** A stage's plan from a forecast that no surprise has touched, which all runs share. */
  private Замыслы.Замысел общий(
      Задание задание, List<Задание> дальше, Мир прогноз, int пределПланов) {
    return замыслы.найти(
        List.of(задание, дальше, прогноз.суть()),
        () ->
            задумать(
                new ХодЭтапа(задание, исследование.поУмолчанию(), прогноз),
                дальше,
                прогноз,
                пределПланов,
                Map.of()));
  }

  /**
   * Plays one assignment.
   *
   * @param дальше the scenario's later stages, by which an answer to a choice is judged
   * @param прежний an earlier plan for it, whose settled forks are kept
   */
  Исход сыграть(
      Задание задание,
      List<Задание> дальше,
      Мир начало,
      int пределПланов,
      Optional<Замыслы.Замысел> прежний) {
    var сделанные = new ArrayList<Замыслы.Замысел>();
    Прогон.Советник советник =
        (ход, мир) -> {
          Мир прогноз = мир.прогноз();
          var замысел =
              (сделанные.isEmpty() ? прежний : Optional.of(сделанные.get(сделанные.size() - 1)))
                  .map(есть -> поправить(есть, ход, дальше, прогноз, пределПланов))
                  .orElseGet(
                      () ->
                          мир.неожиданностей() == 0
                              ? общий(задание, дальше, прогноз, пределПланов)
                              : задумать(ход, дальше, прогноз, пределПланов, Map.of()));
          сделанные.add(замысел);
          return замысел.попытка();
        };
    Попытка попытка =
        Прогон.сСоветником(
            исследование,
            снабжение,
            new ХодЭтапа(задание, исследование.поУмолчанию(), начало),
            начало,
            советник);
    var выводы = new LinkedHashMap<Сообщение, РезультатЭтапа.Вывод>();
    Stream.concat(сделанные.stream(), прежний.stream())
        .forEach(
            замысел ->
                замысел.выводы().forEach(вывод -> выводы.putIfAbsent(вывод.гипотеза(), вывод)));
    return new Исход(
        попытка,
        List.copyOf(выводы.values()),
        сделанные.stream().anyMatch(Замыслы.Замысел::урезан));
  }

  /**
   * Plans again after a surprise. The tactic's settled forks are kept while they still give a plan;
   * open choices and new forks are tried in full.
   */
  private Замыслы.Замысел поправить(
      Замыслы.Замысел прежний, ХодЭтапа ход, List<Задание> дальше, Мир прогноз, int пределПланов) {
    var решённые = new LinkedHashMap<>(прежний.попытка().map(Попытка::ответы).orElse(Map.of()));
    решённые.keySet().removeIf(Вопрос::оВыборе);
    var замысел = задумать(ход, дальше, прогноз, пределПланов, решённые);
    return замысел.попытка().isPresent() || решённые.isEmpty()
        ? замысел
        : задумать(ход, дальше, прогноз, пределПланов, Map.of());
  }

  private Замыслы.Замысел задумать(
      ХодЭтапа ход,
      List<Задание> дальше,
      Мир прогноз,
      int пределПланов,
      Map<Вопрос, Integer> решённые) {
    var доля = new AtomicLong(Long.MAX_VALUE);
    Перебор перебор =
        Перебор.провести(
            ответы -> {
              Попытка попытка =
                  Прогон.сыграть(
                      исследование, снабжение, new ХодЭтапа(ход), прогноз, ответы, доля.get());
              if (попытка.удалась()) {
                доля.compareAndSet(Long.MAX_VALUE, ЗАПАС_РАБОТЫ + КРАТНОСТЬ * попытка.работа());
              }
              return попытка;
            },
            new Ранжир(исследование.критерии()),
            пределПланов,
            решённые);
    Состязание итог = состязание.apply(перебор);
    var лучшие = new LinkedHashMap<List<Map.Entry<Вопрос, Integer>>, Попытка>();
    for (var участник : итог.оставленные) {
      лучшие.putIfAbsent(
          участник.попытка().ответы().entrySet().stream()
              .filter(ответ -> ответ.getKey().оВыборе())
              .toList(),
          участник.попытка());
    }
    Optional<Попытка> лучшая = лучшие.values().stream().findFirst();
    if (лучшие.size() < 2 || дальше.isEmpty() || !Ответы.ждут(прогноз)) {
      return new Замыслы.Замысел(лучшая, итог.выводы(), перебор.урезан());
    }
    // An answer's price may fall due in a later stage, so the best plan with each is played to the
    // end.
    List<Попытка> короткие = List.copyOf(лучшие.values());
    List<Попытка> целые = короткие.stream().map(попытка -> доКонца(попытка, дальше)).toList();
    Состязание общее = состязание.apply(new Перебор(целые, false));
    var оВыборе = общее.выводы(Вопрос::оВыборе);
    return new Замыслы.Замысел(
        общее.оставленные.stream()
            .findFirst()
            .map(участник -> короткие.get(целые.indexOf(участник.попытка())))
            .or(() -> лучшая),
        Stream.concat(оВыборе.stream(), итог.выводы().stream()).toList(),
        перебор.урезан());
  }

  private Попытка доКонца(Попытка первая, List<Задание> дальше) {
    Попытка целая = первая;
    for (Задание задание : дальше) {
      if (целая.удалась() && !целая.обрезана()) {
        Мир мир = целая.план().мир();
        var ход = new ХодЭтапа(задание, исследование.поУмолчанию(), мир);
        Попытка ещё = Прогон.сыграть(исследование, снабжение, ход, мир, первая.ответы());
        целая =
            new Попытка(
                первая.ответы(),
                первая.учёт(),
                целая.план().затем(ещё.план()),
                ещё.времяФинала(),
                ещё.обрезана(),
                ещё.провал(),
                0);
      }
    }
    // A plan cut by the horizon still competes: the scenario would be ranked as it stands.
    return new Попытка(
        целая.ответы(), целая.учёт(), целая.план(), целая.времяФинала(), false, целая.провал(), 0);
  }
}
