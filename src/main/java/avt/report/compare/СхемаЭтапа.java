package avt.report.compare;

import avt.report.kit.graph.Схема;
import avt.report.kit.Слова;
import avt.Аналитика;
import avt.Сравнение;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Words a stage's graph. Nodes and edges keep their positions. */
public final class СхемаЭтапа {
  private static final int ЗАКАЗОВ_В_ПОДПИСИ = 4;

  private final Сравнение сравнение;
  private final Слова слова;

  public СхемаЭтапа(Сравнение сравнение, Слова слова) {
    this.сравнение = сравнение;
    this.слова = слова;
  }

  /** The graph of a scenario's stage, counted from 0. */
  public Схема схема(Аналитика.Динамика сценарий, int этап) {
    Аналитика.Граф граф = сценарий.этапы().get(этап).граф();
    var заголовок = new ArrayList<>(List.of(сценарий.имя(), слова.текст("export.stage", этап + 1)));
    if (граф.скрытоПланов().signum() > 0) {
      заголовок.add(слова.текст("export.hidden", слова.число(граф.скрытоПланов())));
    }
    List<Схема.Вершина> вершины =
        IntStream.range(0, граф.узлы().size()).mapToObj(номер -> вершина(граф, номер)).toList();
    return new Схема(
        заголовок,
        вершины,
        граф.рёбра().stream()
            .map(
                ребро ->
                    new Схема.Дуга(
                        ребро.откуда(),
                        ребро.куда(),
                        подпись(ребро),
                        ребро.победное() ? Схема.Тон.ГЛАВНЫЙ : вершины.get(ребро.куда()).тон()))
            .toList());
  }

  /** A node that plans only pass through or stop at is named by its edges. */
  private static String проходной(Аналитика.Граф граф, int номер) {
    if (граф.рёбра().stream().noneMatch(ребро -> ребро.откуда() == номер)) {
      return "export.moment";
    }
    return граф.рёбра().stream().filter(ребро -> ребро.куда() == номер).count() > 1
        ? "export.meeting"
        : "export.fork";
  }

  private Схема.Вершина вершина(Аналитика.Граф граф, int номер) {
    Аналитика.Узел узел = граф.узлы().get(номер);
    var строки = new ArrayList<String>();
    строки.add(
        слова.текст(
            switch (узел.роль()) {
              case НАЧАЛО -> "export.start";
              case РАЗВИЛКА -> проходной(граф, номер);
              case ПОБЕДИТЕЛЬ -> "export.best";
              case СОПЕРНИК -> "export.rival";
              case ОТСЕЧЕНО -> "export.pruned";
            },
            слова.число(узел.планов())));
    узел.время().ifPresent(время -> строки.add(слова.текст("export.period", слова.число(время))));
    for (int и = 0; и < узел.оценки().size(); и++) {
      строки.add(сравнение.критерии().get(и).текст() + ": " + слова.число(узел.оценки().get(и)));
    }
    узел.способ().forEach(выбор -> строки.add(слова.пояснение(выбор)));
    узел.причина()
        .ifPresent(причина -> строки.add(слова.текст("export.because", слова.пояснение(причина))));
    return new Схема.Вершина(
        строки,
        switch (узел.роль()) {
          case ПОБЕДИТЕЛЬ -> Схема.Тон.ГЛАВНЫЙ;
          case ОТСЕЧЕНО -> Схема.Тон.ОТБРОШЕННЫЙ;
          case НАЧАЛО, РАЗВИЛКА, СОПЕРНИК -> Схема.Тон.ОБЫЧНЫЙ;
        });
  }

  private List<String> подпись(Аналитика.Ребро ребро) {
    var строки = new ArrayList<String>();
    if (ребро.шагов() > 0) {
      строки.add(слова.текст("export.steps", ребро.шагов()));
    }
    ребро.заказы().entrySet().stream()
        .limit(ЗАКАЗОВ_В_ПОДПИСИ)
        .forEach(
            заказ ->
                строки.add(
                    сравнение.паспорт().надпись(заказ.getKey(), слова.язык())
                        + " × "
                        + слова.число(заказ.getValue())));
    if (ребро.заказы().size() > ЗАКАЗОВ_В_ПОДПИСИ) {
      строки.add(слова.текст("export.more", ребро.заказы().size() - ЗАКАЗОВ_В_ПОДПИСИ));
    }
    return строки;
  }
}
