package avt.report.compare;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.ИтогСценария;
import avt.Сравнение;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A comparison's answer, in sentences that text and pages share. */
public final class ОтветСравнения {
  private final Сравнение сравнение;
  private final Слова слова;
  private final ФорматИгры формат;

  public ОтветСравнения(Сравнение сравнение, Слова слова) {
    this.сравнение = сравнение;
    this.слова = слова;
    формат = new ФорматИгры(сравнение.паспорт(), слова);
  }

  /** Who wins, by how much, what the pauses cost, and how far the best possible is. */
  public List<String> абзацы() {
    var действительные = сравнение.сценарии().stream().filter(ИтогСценария::действителен).toList();
    var абзацы = new ArrayList<String>();
    if (действительные.isEmpty()) {
      абзацы.add(слова.текст("report.compare.none"));
    } else {
      ответ(действительные, абзацы);
    }
    формат.оЗерне().ifPresent(абзацы::add);
    паузы().ifPresent(абзацы::add);
    сравнение
        .отставание()
        .ifPresent(
            отставание -> абзацы.add(new ОтветОбОтставании(сравнение, отставание, формат).абзац()));
    абзацы.addAll(замечания());
    return абзацы;
  }

  /** The warnings, and the hints about investments. */
  public List<String> замечания() {
    return Stream.concat(
            сравнение.предупреждения().stream()
                .map(оно -> слова.текст("report.compare.warning", слова.пояснение(оно))),
            сравнение.советы().stream().map(слова::пояснение))
        .toList();
  }

  /** What the check-ins cost the winner, against the best scenario played without pause. */
  public Optional<String> паузы() {
    return сравнение
        .паузы()
        .map(
            паузы -> {
              String режим =
                  !паузы.часы().isEmpty()
                      ? слова.текст(
                          "schedule.regime_terms",
                          паузы.часы().stream().map(слова::пояснение).toList())
                      : слова.текст(
                          паузы.сон().isPresent() ? "schedule.regime_sleep" : "schedule.regime",
                          формат.срок(паузы.интервал()),
                          паузы.сон().orElse(""));
              if (паузы.безПауз().isEmpty() || паузы.цена().isEmpty()) {
                return слова.текст("schedule.cost_unknown", режим);
              }
              var мерило = сравнение.критерии().get(0);
              var лучший = паузы.безПауз().orElseThrow();
              var цена = паузы.цена().orElseThrow();
              String итог =
                  слова.текст(
                      "schedule.without",
                      лучший.имя(),
                      мерило.время()
                          ? формат.момент(лучший.оценка())
                          : слова.число(лучший.оценка()),
                      слова.счёт("step", лучший.шагов()),
                      сравнение.победитель().orElseThrow().итог().план().size());
              String сколько =
                  мерило.время()
                      ? формат.срок(цена.abs())
                      : слова.текст(
                          "schedule.amount", слова.число(цена.abs()), формат.мерило(мерило));
              return слова.текст(
                  цена.signum() > 0
                      ? "schedule.cost"
                      : цена.signum() == 0 ? "schedule.free" : "schedule.gain",
                  режим,
                  сколько,
                  итог);
            });
  }

  private void ответ(List<ИтогСценария> сценарии, List<String> абзацы) {
    var лучший = сценарии.get(0);
    var мерило = сравнение.критерии().get(0);
    String результат =
        мерило.время()
            ? слова.текст("report.compare.result.time", формат.момент(лучший.оценки().get(0)))
            : слова.текст(
                "report.compare.result",
                формат.мерило(мерило),
                слова.число(лучший.оценки().get(0)),
                формат.момент(сравнение.момент().orElseThrow()));
    if (сценарии.size() == 1) {
      абзацы.add(
          слова.текст(
              сравнение.сценарии().size() == 1
                  ? "report.compare.alone"
                  : "report.compare.only_valid",
              лучший.имя(),
              результат));
      return;
    }
    var второй = сценарии.get(1);
    int решающий = первоеРазличие(лучший, второй);
    if (решающий < 0) {
      var равные =
          сценарии.stream().skip(1).filter(другой -> первоеРазличие(лучший, другой) < 0).toList();
      абзацы.add(слова.текст("report.compare.tie", лучший.имя(), результат));
      абзацы.add(
          равные.size() == 1
              ? слова.текст("report.compare.tie.one", второй.имя())
              : слова.текст("report.compare.tie.many", слова.счёт("scenario", равные.size())));
      return;
    }
    var решающее = сравнение.критерии().get(решающий);
    var разрыв = лучший.оценки().get(решающий).subtract(второй.оценки().get(решающий)).abs();
    String отрыв = формат.величина(решающее.время(), разрыв);
    абзацы.add(слова.текст("report.compare.wins", лучший.имя(), результат));
    абзацы.add(
        решающий == 0
            ? слова.текст("report.compare.lead", второй.имя(), отрыв)
            : слова.текст(
                "report.compare.tiebreak",
                второй.имя(),
                формат.мерило(мерило),
                формат.мерило(решающее),
                отрыв));
  }

  private static int первоеРазличие(ИтогСценария один, ИтогСценария другой) {
    for (int и = 0; и < один.оценки().size(); и++) {
      if (один.оценки().get(и).compareTo(другой.оценки().get(и)) != 0) {
        return и;
      }
    }
    return -1;
  }
}
