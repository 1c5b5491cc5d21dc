package avt.report.compare;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.Испытания;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Many runs on one screen. The page shows the same sentences and tables. */
public record ТекстИспытаний(Испытания итог, Слова слова) {
  static final String МЕСТА = "><>>>>>>";
  static final String ВЫВОДЫ = "<><";

  ФорматИгры формат() {
    return new ФорматИгры(итог.первое().паспорт(), слова);
  }

  String мерило() {
    return формат().мерило(итог.первое().критерии().get(0));
  }

  public String написать() {
    if (итог.первое().паспорт().зерно().isEmpty()) {
      return new ТекстСравнения(итог.первое(), слова).написать()
          + new Лист().строка("").абзац(слова.текст("runs.no_chance"));
    }
    Лист лист = формат().лист();
    ответ().forEach(лист::абзац);
    new Таблица(МЕСТА).строки(места()).на(лист.пропуск());
    if (!итог.гипотезы().isEmpty()) {
      new Таблица(ВЫВОДЫ).строки(выводы()).на(лист.пропуск());
    }
    лист.пропуск();
    оговорки().forEach(лист::абзац);
    return лист.toString();
  }

  List<String> ответ() {
    if (итог.победитель().isEmpty()) {
      return List.of(слова.текст("report.compare.none"));
    }
    var лучший = итог.победитель().orElseThrow();
    var фразы = new ArrayList<String>();
    фразы.add(
        слова.текст(
            "runs.best",
            лучший.имя(),
            мерило(),
            среднее(лучший.разброс()),
            процент(лучший.шанс())));
    итог.отрыв()
        .ifPresent(
            отрыв -> {
              var второй = итог.сценарии().get(1);
              фразы.add(
                  слова.текст(
                      отрыв.спорна() ? "runs.lead.close" : "runs.lead",
                      второй.имя(),
                      среднее(отрыв.разброс())));
            });
    return фразы;
  }

  /** The ranking, under a row of headings. */
  List<List<String>> места() {
    var строки = new ArrayList<List<String>>();
    boolean сПровалами = итог.сценарии().stream().anyMatch(участник -> участник.провалов() > 0);
    строки.add(
        List.of(
            "#",
            слова.текст("report.column.scenario"),
            слова.текст("runs.column.mean"),
            "5%",
            "50%",
            "95%",
            слова.текст("runs.column.wins"),
            сПровалами ? слова.текст("runs.column.invalid") : ""));
    for (var участник : итог.сценарии()) {
      var строка =
          new ArrayList<>(
              List.of(
                  Integer.toString(строки.size()), участник.имя(), среднее(участник.разброс())));
      for (int процент : List.of(5, 50, 95)) {
        строка.add(
            участник
                .разброс()
                .map(разброс -> разброс.процентили().get(процент))
                .map(this::кратко)
                .orElse("-"));
      }
      строка.add(процент(участник.шанс()));
      строка.add(сПровалами ? Long.toString(участник.провалов()) : "");
      строки.add(строка);
    }
    return строки;
  }

  /** The verdicts, under a row of headings. */
  List<List<String>> выводы() {
    var строки = new ArrayList<List<String>>();
    строки.add(
        List.of(
            слова.текст("runs.column.verdict"),
            слова.текст("runs.column.margin"),
            слова.текст("runs.column.hypothesis")));
    for (var вывод : итог.гипотезы()) {
      строки.add(
          List.of(
              вывод.перевес().спорна() ? слова.текст("runs.close") : слова.вердикт(вывод.вердикт()),
              среднее(вывод.перевес().разброс()),
              вывод.текст().на(слова.язык()).orElse(вывод.имя())));
    }
    return строки;
  }

  List<String> оговорки() {
    var зёрна = итог.зёрна();
    var фразы = new ArrayList<String>();
    фразы.add(
        итог.первое().паспорт().зерно().isEmpty()
            ? слова.текст("runs.no_chance")
            : слова.текст(
                "runs.seeds",
                зёрна.size(),
                зёрна.get(0).toString(),
                зёрна.get(зёрна.size() - 1).toString()));
    if (итог.первое().поГоризонту()) {
      итог.первое()
          .момент()
          .ifPresent(момент -> фразы.add(слова.текст("runs.horizon", формат().момент(момент))));
    } else if (!итог.первое().критерии().get(0).время()) {
      фразы.add(слова.текст("runs.moments"));
    }
    for (var участник : итог.сценарии()) {
      if (участник.причина().isPresent()) {
        фразы.add(
            слова.текст(
                "runs.invalid",
                участник.имя(),
                зёрна.get(участник.оценки().indexOf(Optional.empty())).toString(),
                слова.пояснение(участник.причина().orElseThrow())));
        break;
      }
    }
    return фразы;
  }

  private String среднее(Optional<Испытания.Разброс> разброс) {
    return разброс
        .map(
            есть ->
                кратко(есть.среднее())
                    + есть.погрешность().map(мера -> " ± " + кратко(мера)).orElse(""))
        .orElse("-");
  }

  /** To one place, or three digits if that says more. */
  private String кратко(BigDecimal число) {
    return слова.число(
        число.setScale(Math.max(1, 3 - (число.precision() - число.scale())), RoundingMode.HALF_UP));
  }

  private String процент(BigDecimal доля) {
    return слова.число(доля.movePointRight(2).setScale(1, RoundingMode.HALF_UP)) + "%";
  }
}
