package avt.tactics;

import avt.formula.Формула;
import avt.message.Сообщение;
import avt.search.НамеченныйЗаказ;
import avt.search.Ориентиры;
import avt.search.Следование;
import avt.tactics.goals.Задание;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.Невозможность;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.graph.ОткрытыеВыборы;
import avt.tactics.ranking.Вывод;
import avt.tactics.ways.Вопрос;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One play of an assignment in a world where chance has a part. It advises the search's {@link
 * Следование}: the tactic's settled forks are kept while they still give a plan, and open choices
 * and new forks are tried in full.
 */
final class Риск implements Ориентиры, Следование.Советник {
  /** After so many reviews the tactic is kept, and only its steps follow the world. */
  private static final int ПЕРЕСМОТРОВ = 8;

  private static final int ПЕРЕСМОТРОВ_РАДИ_ВЫБОРА = 64;

  /** With no horizon, surprises could keep a plan waiting for ever. */
  private static final int СОВЕТОВ_БЕЗ_ЗАКАЗА = 2000;

  private final ПланыПоПрогнозу прогнозы;
  private final List<Задание> дальше;
  private final ХодЭтапа этап;
  private final Следование ход;
  private final Map<String, Integer> решённые = new LinkedHashMap<>();
  private final Map<Сообщение, Вывод> выводы = new LinkedHashMap<>();
  private Optional<ОбщиеПрогнозы.Замысел> тактика;
  private Optional<Сообщение> провал = Optional.empty();
  private Optional<Сообщение> отказ = Optional.empty();
  private boolean частичный;
  private boolean урезан;
  private int пересмотров;
  private int безЗаказа;

  /**
   * Sets up a play.
   *
   * @param дальше the scenario's later stages, by which an answer to a choice is judged
   * @param прежний an earlier plan for it, whose settled forks are kept
   */
  Риск(
      ПланыПоПрогнозу прогнозы,
      Задание задание,
      List<Задание> дальше,
      Мир начало,
      Optional<ОбщиеПрогнозы.Замысел> прежний) {
    this.прогнозы = прогнозы;
    this.дальше = дальше;
    МодельЦелей модель = прогнозы.общий().модель();
    этап = new ХодЭтапа(модель, задание, начало);
    ход = new Следование(начало, модель.расписание, задание.предел().orElse(null), this);
    тактика = прежний;
    прежний.ifPresent(this::учесть);
  }

  /** Plays to the end, and returns why it was given up, if it was. */
  Optional<Сообщение> сыграть() {
    ход.играть(this);
    Задание задание = этап.задание;
    if (этап.окончен()) {
      return Optional.empty();
    }
    if (Участок.от(ход.мир()).isEmpty()) {
      return Optional.of(Участок.часыСтоят(ход.мир()));
    }
    return отказ.or(
        () ->
            задание.горизонт().isPresent()
                ? Optional.empty()
                : провал.or(
                    () ->
                        Optional.of(
                            Сообщение.из(
                                "tactics.unmet",
                                Сообщение.из("tactics.unmet_final"),
                                Сообщение.из(
                                    "tactics.nothing_left", ход.мир().время().кратко())))));
  }

  План план() {
    return ход.план();
  }

  /** Whether the play ended before the horizon did. */
  boolean окончен() {
    return этап.окончен();
  }

  List<Сообщение> способ() {
    return тактика
        .map(ОбщиеПрогнозы.Замысел::способ)
        .orElse(List.of(Сообщение.из("tactics.only_way")));
  }

  /** The verdicts of every plan made on the way; the first on each hypothesis stands. */
  List<Вывод> выводы() {
    return List.copyOf(выводы.values());
  }

  boolean урезан() {
    return урезан;
  }

  @Override
  public Optional<List<НамеченныйЗаказ>> посоветовать() {
    Мир прогноз = ход.мир().прогноз();
    ОбщиеПрогнозы.Замысел замысел;
    if (тактика.isPresent()) {
      замысел = поправить(прогноз);
    } else {
      замысел =
          ход.мир().неожиданностей() == 0
              ? прогнозы.исходный(этап.задание, дальше, прогноз)
              : прогнозы.лучший(этап, дальше, прогноз, Map.of());
      тактика = Optional.of(замысел);
      частичный = false;
    }
    учесть(замысел);
    провал = замысел.провал();
    if (Integer.bitCount(++безЗаказа) == 1
        && провал.isPresent()
        && этап.задание.горизонт().isEmpty()) {
      отказ = new Невозможность(ход.мир()).задания(этап.задание);
    }
    if (безЗаказа > СОВЕТОВ_БЕЗ_ЗАКАЗА && этап.задание.предел().isEmpty()) {
      отказ = провал;
    }
    return Optional.of(НамеченныйЗаказ.плана(замысел.план()));
  }

  private ОбщиеПрогнозы.Замысел поправить(Мир прогноз) {
    boolean сВыбором = !ОткрытыеВыборы.открытые(прогноз).isEmpty();
    ОбщиеПрогнозы.Замысел замысел = прогнозы.ближайший(этап, прогноз, решённые);
    Map<String, Integer> способы = Maps.filterKeys(решённые, имя -> !Вопрос.оВыборе(имя));
    boolean сомнение =
        замысел.провал().isPresent() || !способы.keySet().containsAll(замысел.ответы().keySet());
    частичный = замысел.провал().isEmpty() && замысел.план().действий() > 1;
    if (!сомнение || пересмотров++ >= (сВыбором ? ПЕРЕСМОТРОВ_РАДИ_ВЫБОРА : ПЕРЕСМОТРОВ)) {
      return замысел;
    }
    частичный = false;
    замысел = прогнозы.лучший(этап, дальше, прогноз, способы);
    замысел =
        замысел.провал().isPresent() && !способы.isEmpty()
            ? прогнозы.лучший(этап, дальше, прогноз, Map.of())
            : замысел;
    тактика = Optional.of(замысел);
    return замысел;
  }

  private void учесть(ОбщиеПрогнозы.Замысел замысел) {
    решённые.putAll(замысел.ответы());
    замысел.выводы().forEach(вывод -> выводы.putIfAbsent(вывод.гипотеза(), вывод));
    урезан |= замысел.урезан();
  }

  @Override
  public boolean естьЕщё() {
    return частичный;
  }

  @Override
  public List<Формула> ожидаемые() {
    return этап.ожидаемые();
  }

  @Override
  public boolean отметить(Шаг шаг, Мир мир) {
    этап.отметить(шаг, мир);
    безЗаказа = шаг instanceof Шаг.Заказать ? 0 : безЗаказа;
    return false;
  }

  @Override
  public boolean окончено(Мир мир) {
    return этап.окончен() || отказ.isPresent();
  }

  @Override
  public boolean вмещает(int шагов, boolean сОжиданием) {
    int предел = этап.задание.пределШагов();
    if (шагов > предел) {
      отказ =
          Optional.of(
              Сообщение.из(
                  "tactics.unmet",
                  Сообщение.из("tactics.unmet_final"),
                  Сообщение.из("tactics.too_many_steps", предел)));
    }
    return отказ.isEmpty();
  }
}
