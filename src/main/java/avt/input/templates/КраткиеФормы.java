package avt.input.templates;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Написание;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes out an action's {@code gain_now}, {@code cost_later}, {@code reset} and choice of {@code
 * uses}.
 */
final class КраткиеФормы {
  private static final Splitter ИЛИ = Splitter.on(" or ").trimResults();

  private final Карта игра;
  private final Карта старт;
  private final List<Карта.Поле> события = new ArrayList<>();

  private КраткиеФормы(Карта игра, Карта старт) {
    this.игра = игра;
    this.старт = старт;
  }

  /** {@code старт} holds the quantities that a reset may put back. */
  static Карта развернуть(Карта игра, Карта старт) {
    var формы = new КраткиеФормы(игра, старт);
    return Узлы.с(Узлы.сДействиями(игра, формы::действие), "events", формы.события);
  }

  private Карта действие(Скаляр имя, Карта действие) {
    Карта итог = Узлы.без(действие, "gain_now", "cost_later", "reset");
    if (Узлы.раздел(итог, "uses").ключи().stream().anyMatch(ключ -> ключ.contains(" or "))) {
      итог = выбрать(итог);
    }
    for (Карта.Поле поле : суммы(действие, "gain_now")) {
      итог = сразу(итог, поле.ключ(), поле.значение().скаляр());
    }
    if (!суммы(действие, "cost_later").isEmpty()) {
      итог = потом(имя, итог, суммы(действие, "cost_later"));
    }
    Узел сброс = действие.найти("reset").orElse(null);
    return сброс == null ? итог : сбросить(итог, сброс);
  }

  private List<Карта.Поле> суммы(Карта действие, String ключ) {
    return действие
        .найти(ключ)
        .map(узел -> узел.карта().сКлючами(имя -> Написание.среди(имя, старт.ключи())).поля())
        .orElse(List.of());
  }

  /** {@code a or b} takes from the first that has enough, and asks for the first if none has. */
  private static Карта выбрать(Карта действие) {
    var занимает = new LinkedHashMap<String, Карта.Поле>();
    for (Карта.Поле поле : Узлы.раздел(действие, "uses").поля()) {
      List<String> имена = ИЛИ.splitToList(поле.имя());
      Скаляр сколько = поле.значение().скаляр();
      List<String> хватает = Lists.transform(имена, имя -> имя + " >= (" + сколько.текст() + ")");
      for (int и = 0; и < имена.size(); и++) {
        String другие =
            String.join(" or ", и == 0 ? хватает.subList(1, имена.size()) : хватает.subList(0, и));
        String сумма =
            имена.size() == 1
                ? сколько.текст()
                : "if("
                    + хватает.get(и)
                    + (и == 0 ? " or" : " and")
                    + " not ("
                    + другие
                    + "), "
                    + сколько.текст()
                    + ", 0)";
        if (занимает.put(
                имена.get(и),
                new Карта.Поле(Узлы.текст(поле.ключ(), имена.get(и)), Узлы.текст(сколько, сумма)))
            != null) {
          throw new Отказ(поле.место(), "input.listed_twice", имена.get(и));
        }
      }
    }
    return Узлы.с(Узлы.без(действие, "uses"), "uses", List.copyOf(занимает.values()));
  }

  /** With a delay it is assigned, and so must allow for what the action takes of the same stock. */
  private Карта сразу(Карта действие, Скаляр что, Скаляр сколько) {
    String куда = действие.есть("delay") ? "set" : "gain";
    Function<String, Optional<String>> есть =
        ключ ->
            суммы(действие, ключ).stream()
                .filter(поле -> поле.имя().equals(что.текст()))
                .findFirst()
                .map(поле -> "(" + поле.значение().скаляр().текст() + ")");
    String прежнее =
        есть.apply(куда)
            .orElse(
                куда.equals("gain")
                    ? ""
                    : безДолга(что)
                        + Stream.of("cost", "uses")
                            .flatMap(ключ -> есть.apply(ключ).stream())
                            .map(сумма -> " - ceil" + сумма)
                            .collect(Collectors.joining()));
    return Узлы.с(
        действие,
        куда,
        List.of(
            new Карта.Поле(
                что,
                Узлы.текст(
                    сколько,
                    прежнее.isEmpty()
                        ? сколько.текст()
                        : прежнее + " + (" + сколько.текст() + ")"))));
  }

  /** An event that the action fires takes the price, or as much of it as there is. */
  private Карта потом(Скаляр имя, Карта действие, List<Карта.Поле> цена) {
    Скаляр событие = Узлы.текст(имя, Таблицы.имя(имя.текст()) + "_paid");
    if (Узлы.раздел(игра, "events").есть(событие.текст())) {
      throw new Отказ(имя.место(), "templates.event_taken", событие.текст());
    }
    var задаёт = new ArrayList<Карта.Поле>();
    for (Карта.Поле поле : цена) {
      Скаляр сумма = поле.значение().скаляр();
      String взято = "min(ceil(" + сумма.текст() + "), " + безДолга(поле.ключ()) + ")";
      задаёт.add(new Карта.Поле(поле.ключ(), Узлы.текст(сумма, поле.имя() + " - " + взято)));
      String итог = "spent_" + поле.имя();
      if (Узлы.раздел(игра, "start").есть(итог) && !старт.есть(итог)) {
        задаёт.add(Узлы.поле(сумма, итог, итог + " + " + взято));
      }
    }
    события.add(new Карта.Поле(событие, Узлы.с(new Карта(имя.место(), List.of()), "set", задаёт)));
    var вызывает =
        new ArrayList<Узел>(действие.найти("fire").map(Узел::элементы).orElse(List.of()));
    вызывает.add(0, событие);
    return Узлы.с(
        действие, new Карта.Поле(Узлы.текст(имя, "fire"), new Список(имя.место(), вызывает)));
  }

  /** A name that is about to be assigned, which a stock below 0 cannot be. */
  private String безДолга(Скаляр имя) {
    if (Узлы.раздел(Узлы.раздел(игра, "production"), имя.текст()).есть("debt")) {
      throw new Отказ(имя.место(), "templates.debt", имя.текст());
    }
    return имя.текст();
  }

  /** Lifetime totals, and what the action itself assigns, are kept too. */
  private Карта сбросить(Карта действие, Узел сброс) {
    Карта карта = сброс instanceof Карта своя ? своя.строчными() : null;
    if (карта == null || !карта.ключи().equals(List.of("except"))) {
      throw new Отказ(сброс.место(), "templates.bad_reset");
    }
    var остаются = new HashSet<>(Lists.transform(суммы(действие, "set"), Карта.Поле::имя));
    for (Узел имя : карта.найти("except").orElseThrow().элементы()) {
      if (!Узлы.раздел(игра, "start").есть(имя.скаляр().текст())) {
        throw Подсказка.неизвестно(
            имя.место(), "formula.unknown_quantity", имя.скаляр().текст(), старт.ключи());
      }
      остаются.add(имя.скаляр().текст());
    }
    return Узлы.с(
        действие,
        "set",
        старт.поля().stream().filter(поле -> !остаются.contains(поле.имя())).toList());
  }
}
