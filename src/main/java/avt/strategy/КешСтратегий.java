package avt.strategy;

import avt.message.Сообщение;
import avt.rules.Величина;
import avt.rules.Отпечаток;
import avt.study.Исследование;
import avt.study.Критерий;
import avt.study.Сценарий;
import avt.study.Финал;
import avt.study.Цель;
import avt.tactics.cache.КешТактик;
import avt.tactics.cache.Опыт;
import avt.tactics.Обстановка;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Ограничения;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The strategic cache: a comparison that starts from the verdicts of earlier runs. Every scenario
 * is still played, by its stored tactics; if that overturns the stored strategy, all is tested
 * afresh.
 */
public record КешСтратегий(Path файл, Исследование исследование, Обстановка обстановка) {
  /**
   * A comparison, and what the file did for it.
   *
   * @param прежнийПобедитель the stored winner for these results of the checks
   */
  public record Итог(
      Истина истина,
      Map<String, Boolean> проверки,
      Optional<String> прежнийПобедитель,
      boolean подтверждён,
      List<Сообщение> предупреждения) {}

  /** With {@code читать} false, the file is only brought up to date. */
  public Итог выработатьИстину(Мир начало, boolean читать) {
    if (начало.случаен()) {
      // A stored verdict would rest on other draws, or on ones that still lie ahead.
      return new Итог(
          new ПЧВСА(исследование, обстановка, начало, читать, Map.of()).выработатьИстину(),
          КешТактик.проверить(исследование.проверки(), начало),
          Optional.empty(),
          false,
          List.of(Сообщение.из("runs.no_cache")));
    }
    var хранилище = new ФайлКеша(файл);
    String ключ = ключ(начало);
    String условия = КешТактик.условия(исследование.проверки(), начало);
    Знания прежние =
        читать ? хранилище.прочитать().getOrDefault(ключ, Знания.НИКАКИХ) : Знания.НИКАКИХ;
    var прежняя = Optional.ofNullable(прежние.стратегии().get(условия));
    // The file's tactics are used only under a stored strategy, so "not reused" covers them too.
    Map<String, Опыт> тактики = прежняя.isPresent() ? прежние.тактики() : Map.of();
    var пчвса = new ПЧВСА(исследование, обстановка, начало, читать, тактики);
    Истина истина = пчвса.выработатьИстину();
    boolean подтверждена = прежняя.isPresent() && прежняя.equals(Знания.Стратегия.из(истина));
    if (прежняя.isPresent() && !подтверждена) {
      пчвса = new ПЧВСА(исследование, обстановка, начало, true, Map.of());
      истина = пчвса.выработатьИстину().с(!исследование.проверки().isEmpty(), истина.советы());
    }
    if (тактики.values().stream().anyMatch(тактика -> тактика.мир().isEmpty())) {
      // Tactics that name no world were another planner's, so the checks are not to blame.
      истина = истина.с(false, истина.советы());
    }
    хранилище.дополнить(
        ключ,
        new Знания(
            Знания.Стратегия.из(истина).map(новая -> Map.of(условия, новая)).orElse(Map.of()),
            пчвса.опыт()));
    return new Итог(
        истина,
        КешТактик.проверить(исследование.проверки(), начало),
        прежняя.map(Знания.Стратегия::победитель),
        подтверждена,
        хранилище.предупреждения());
  }

  /** Covers everything that a verdict depends on, apart from the world that play starts from. */
  private String ключ(Мир начало) {
    var отпечаток = new Отпечаток().игра(исследование.игра());
    начало.закрытие().ifPresent(есть -> отпечаток.текст("closed", true));
    if (!начало.ограничения().equals(Ограничения.НЕТ)) {
      отпечаток.текст("terms", начало.ограничения());
    }
    отпечаток.текст("horizon", обстановка.горизонт());
    отпечаток.текст("check_in", обстановка.расписание() instanceof Заходы заходы ? заходы : "");
    отпечаток.текст("give_up_after", исследование.срок());
    отпечаток.текст("default", исследование.поУмолчанию().stream().map(Цель::имя).toList());
    for (int и = 0; и < исследование.критерии().size(); и++) {
      Критерий критерий = исследование.критерии().get(и);
      отпечаток.текст("rank." + и, критерий.максимум() + " " + критерий.мера());
      отпечаток.формула("rank." + и + ".formula", критерий.формула());
    }
    for (int и = 0; и < исследование.проверки().size(); и++) {
      отпечаток.формула("checks." + и, исследование.проверки().get(и));
    }
    исследование.цели().forEach(цель -> цель(цель, отпечаток));
    исследование.финал().ifPresent(финал -> финал(финал, отпечаток));
    for (Сценарий сценарий : Развёртка.сценарии(исследование)) {
      for (int и = 0; и < сценарий.этапы().size(); и++) {
        String путь = "scenarios." + сценарий.имя() + "." + и;
        отпечаток.текст(путь, сценарий.этапы().get(и).подпись());
        отпечаток.формула(путь + ".until", сценарий.этапы().get(и).до());
      }
    }
    return отпечаток.хеш();
  }

  private static void цель(Цель цель, Отпечаток отпечаток) {
    String путь = "goals." + цель.имя();
    if (цель instanceof Цель.Накопить накопить) {
      if (!накопить.вложения().isEmpty()) {
        отпечаток.текст(путь + ".using", накопить.вложения());
      }
      отпечаток.формула(путь + ".reach", накопить.условие());
    } else if (цель instanceof Цель.Сделать сделать) {
      отпечаток.текст(путь + ".do", сделать.действие());
    } else if (цель instanceof Цель.Повторять повторять) {
      отпечаток.текст(путь + ".repeat", повторять.действие());
      отпечаток.формула(путь + ".until", повторять.до());
    }
  }

  private static void финал(Финал финал, Отпечаток отпечаток) {
    if (финал instanceof Финал.Условие условие) {
      отпечаток.формула("final.reach", условие.условие());
    } else if (финал instanceof Финал.Момент момент) {
      отпечаток.текст("final.at", момент.время());
    } else if (финал instanceof Финал.ПустойСклад склад) {
      отпечаток.текст(
          "final.empty",
          List.of(
              склад.величины().stream().map(Величина::имя).toList(), склад.после(), склад.сброс()));
    }
  }
}
