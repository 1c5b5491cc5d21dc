package avt.study;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Надпись;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A study: a game, rival strategies for it, and how to judge them.
 *
 * @param надписи the game's display names with the study's own on top
 * @param финал without one, the last stage ends as any other does
 * @param срок {@code give_up_after}, in periods
 * @param проверки the conditions that key the hypothesis cache
 * @param условия {@code require}: what must hold all the time
 * @param запреты {@code without}
 */
public record Исследование(
    Надпись заголовок,
    Map<String, Надпись> надписи,
    Действительность игра,
    List<Критерий> критерии,
    List<Цель> цели,
    List<Цель> поУмолчанию,
    Optional<Финал> финал,
    Optional<Дробь> срок,
    List<Формула> проверки,
    Варианты варианты,
    List<Формула> условия,
    List<Действие> запреты) {
  public Исследование {
    надписи = Map.copyOf(надписи);
    критерии = List.copyOf(критерии);
    цели = List.copyOf(цели);
    поУмолчанию = List.copyOf(поУмолчанию);
    проверки = List.copyOf(проверки);
    условия = List.copyOf(условия);
    запреты = List.copyOf(запреты);
  }

  /** The strategic hypotheses; none where the scenarios are written out. */
  public List<Гипотеза> гипотезы() {
    return варианты instanceof Варианты.ПоГипотезам поГипотезам
        ? поГипотезам.гипотезы()
        : List.of();
  }
}
