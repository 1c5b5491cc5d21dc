package avt.app.compare;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.study.Сценарий;
import avt.Вердикт;
import avt.Испытания;
import avt.ИтогГипотезы;
import avt.Пояснение;
import avt.Сравнение;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ranks scenarios and judges hypotheses from the scores of many runs. */
public record ОценкаПрогонов(Сравнение первое, List<Map<String, Исход>> прогоны) {
  /** A scenario in one run. An invalid one has a reason and no scores. */
  public record Исход(List<BigDecimal> оценки, boolean победа, Optional<Пояснение> причина) {
    boolean годен() {
      return причина.isEmpty();
    }
  }

  /** Equal scenarios stay in declared order. */
  public Испытания подвести(List<Сценарий> объявленные, List<Long> зёрна) {
    List<Сценарий> места =
        объявленные.stream().sorted(Comparator.comparing(Сценарий::имя, this::порядок)).toList();
    List<String> живые =
        места.stream().map(Сценарий::имя).filter(имя -> !оценки(имя, 0).isEmpty()).toList();
    return new Испытания(
        первое,
        зёрна,
        места.stream().map(место -> участник(место.имя())).toList(),
        первое.гипотезы().stream()
            .map(гипотеза -> вывод(гипотеза, места.subList(0, живые.size())))
            .toList(),
        живые.size() < 2 ? Optional.empty() : Optional.of(разница(живые.get(0), живые.get(1))));
  }

  private List<Исход> исходы(String имя) {
    return прогоны.stream().map(прогон -> Objects.requireNonNull(прогон.get(имя))).toList();
  }

  private List<BigDecimal> оценки(String имя, int критерий) {
    return исходы(имя).stream()
        .filter(Исход::годен)
        .map(исход -> исход.оценки().get(критерий))
        .toList();
  }

  private int порядок(String один, String другой) {
    int знак = Integer.compare(оценки(другой, 0).size(), оценки(один, 0).size());
    for (int и = 0; знак == 0 && и < первое.критерии().size(); и++) {
      знак = Статистика.среднее(оценки(один, и)).compareTo(Статистика.среднее(оценки(другой, и)));
      знак = первое.критерии().get(и).максимум() ? -знак : знак;
    }
    return знак;
  }

  private Испытания.Участник участник(String имя) {
    List<Исход> исходы = исходы(имя);
    Дробь побед = Дробь.НОЛЬ;
    for (int и = 0; и < исходы.size(); и++) {
      if (исходы.get(и).победа()) {
        long равных = прогоны.get(и).values().stream().filter(Исход::победа).count();
        побед = побед.плюс(Дробь.из(1, равных * исходы.size()));
      }
    }
    return new Испытания.Участник(
        имя,
        исходы.stream().map(исход -> исход.оценки().stream().findFirst()).toList(),
        Статистика.разброс(оценки(имя, 0)),
        Выдача.число(побед),
        исходы.stream().flatMap(исход -> исход.причина().stream()).findFirst());
  }

  private List<BigDecimal> разницы(String один, String другой, int критерий) {
    List<Исход> одни = исходы(один);
    List<Исход> другие = исходы(другой);
    return IntStream.range(0, прогоны.size())
        .filter(и -> одни.get(и).годен() && другие.get(и).годен())
        .mapToObj(
            и -> одни.get(и).оценки().get(критерий).subtract(другие.get(и).оценки().get(критерий)))
        .toList();
  }

  private Испытания.Разница разница(String один, String другой) {
    return new Испытания.Разница(
        Статистика.разброс(разницы(один, другой, 0)),
        первое.паспорт().зерно().isPresent() && спорно(один, другой));
  }

  /** Tests whatever decides the order: the invalid runs, else the first criterion that differs. */
  private boolean спорно(String один, String другой) {
    int общих = разницы(один, другой, 0).size();
    int одних = оценки(один, 0).size() - общих;
    int других = оценки(другой, 0).size() - общих;
    if (одних != других) {
      return Статистика.поровну(одних, других);
    }
    for (int и = 0; и < первое.критерии().size(); и++) {
      List<BigDecimal> разницы = разницы(один, другой, и);
      if (разницы.stream().anyMatch(разница -> разница.signum() != 0)) {
        int поСредним =
            Статистика.среднее(оценки(один, и)).compareTo(Статистика.среднее(оценки(другой, и)));
        return Статистика.околоНуля(разницы) || поСредним != Статистика.среднее(разницы).signum();
      }
    }
    return одних > 0 || общих < 2;
  }

  private Испытания.Вывод вывод(ИтогГипотезы гипотеза, List<Сценарий> места) {
    Optional<String> за = лучший(гипотеза.имя(), true, места);
    Optional<String> против = лучший(гипотеза.имя(), false, места);
    var перевес = new Испытания.Разница(Optional.empty(), false);
    Вердикт вердикт = за.isPresent() ? Вердикт.ВЕРНА : Вердикт.НЕВЕРНА;
    if (за.isPresent() && против.isPresent()) {
      перевес = разница(за.get(), против.get());
      int знак = порядок(за.get(), против.get());
      вердикт = знак == 0 ? Вердикт.НИЧЬЯ : знак < 0 ? Вердикт.ВЕРНА : Вердикт.НЕВЕРНА;
    }
    if (места.isEmpty() || !места.get(0).выбор().containsKey(гипотеза.имя())) {
      вердикт = Вердикт.НЕ_ВАЖНА;
      перевес = new Испытания.Разница(перевес.разброс(), false);
    }
    return new Испытания.Вывод(гипотеза.имя(), гипотеза.текст(), вердикт, перевес);
  }

  private static Optional<String> лучший(String гипотеза, boolean сторона, List<Сценарий> места) {
    return места.stream()
        .filter(место -> Boolean.valueOf(сторона).equals(место.выбор().get(гипотеза)))
        .map(Сценарий::имя)
        .findFirst();
  }
}
