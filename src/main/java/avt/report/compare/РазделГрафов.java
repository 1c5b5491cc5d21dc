package avt.report.compare;

import avt.report.kit.graph.Схема;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Диаграмма;
import avt.report.kit.page.Фрагмент;
import avt.Аналитика;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each stage's DAG. Its ends are numbered, and a table says what sets each apart. */
record РазделГрафов(Материал материал) {
  List<Фрагмент> части() {
    var части = new ArrayList<>(List.of(Вёрстка.примечание(материал.текст("graphs.about"))));
    части.addAll(
        материал.поСценариям(
            место ->
                IntStream.range(0, материал.динамика(место).этапы().size())
                    .boxed()
                    .flatMap(этап -> этап(место, этап).stream())
                    .toList()));
    return части;
  }

  private List<Фрагмент> этап(int место, int номер) {
    var слова = материал.слова();
    var этап = материал.сценарий(место).этапы().get(номер);
    var граф = материал.динамика(место).этапы().get(номер).граф();
    var схема = new СхемаЭтапа(материал.сравнение(), слова).схема(материал.динамика(место), номер);
    var вершины = new ArrayList<Схема.Вершина>();
    var пояснения = new ArrayList<List<String>>();
    for (var узел : граф.узлы()) {
      var вершина = схема.вершины().get(вершины.size());
      String имя = вершина.строки().get(0);
      String отличие =
          Stream.concat(узел.способ().stream(), узел.причина().stream())
              .map(слова::пояснение)
              .collect(Collectors.joining("; "));
      if (!отличие.isEmpty()) {
        пояснения.add(List.of(Integer.toString(пояснения.size() + 1), имя, отличие));
        имя = пояснения.size() + " · " + имя;
      }
      вершины.add(new Схема.Вершина(строки(имя, узел), вершина.тон()));
    }
    var части = new ArrayList<Фрагмент>();
    части.add(
        Вёрстка.заголовок(
            слова.текст(
                "report.plan.stage", номер + 1, материал.формат().замысел(этап.замысел()))));
    части.add(
        Вёрстка.примечание(
            (этап.изКешаБезПроверки()
                    ? слова.текст("report.search.cached")
                    : слова.текст(
                        "report.search.tested",
                        этап.планы().size(),
                        слова.число(этап.числоОтсечённых())))
                + (граф.скрытоПланов().signum() > 0
                    ? ". " + слова.текст("export.hidden", слова.число(граф.скрытоПланов()))
                    : "")));
    части.add(Диаграмма.нарисовать(new Схема(схема.заголовок(), вершины, схема.дуги())));
    if (!пояснения.isEmpty()) {
      части.add(
          Вёрстка.складка(
              материал.текст("graphs.why"),
              false,
              List.of(
                  Вёрстка.таблица(
                      "><<",
                      List.of("#", материал.текст("graphs.end"), материал.текст("graphs.method")),
                      пояснения))));
    }
    return части;
  }

  private List<String> строки(String имя, Аналитика.Узел узел) {
    var строки = new ArrayList<>(List.of(имя));
    узел.время().ifPresent(время -> строки.add(материал.формат().срок(время)));
    for (int и = 0; и < узел.оценки().size(); и++) {
      var мерило = материал.сравнение().критерии().get(и);
      if (!мерило.время()) {
        строки.add(
            материал.формат().мерило(мерило) + " " + материал.слова().число(узел.оценки().get(и)));
      }
    }
    return строки;
  }
}
