package avt.input;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.study.Исследование;
import avt.study.Финал;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a study of a game that has been read. The result is good only if no mistake was noted. */
record ЧтениеИсследования(Действительность игра, ЧтениеФормул формулы, СборщикОшибок ошибки) {
  private static final List<String> КЛЮЧИ =
      List.of(
          "format",
          "title",
          "labels",
          "game",
          "define",
          "rank",
          "goals",
          "default",
          "final",
          "give_up_after",
          "checks",
          "require",
          "without",
          "hypotheses",
          "stages",
          "scenarios");

  Исследование исследование(Карта карта, Замены замены) {
    var раздел = new Раздел(карта, КЛЮЧИ, ошибки);
    var определения = new LinkedHashMap<>(игра.определения());
    определения.putAll(
        new ЧтениеОпределений(формулы.область(), замены, ошибки).прочитать(раздел.поля("define")));
    var цели = new ЧтениеЦелей(игра, формулы, ошибки, раздел.поля("goals"));
    var чтениеНадписей = new ЧтениеНадписей(ошибки);
    var надписи = new HashMap<>(игра.надписи());
    надписи.putAll(чтениеНадписей.надписи(раздел.поля("labels")));
    проверитьНадписи(раздел, карта, определения.keySet());
    return new Исследование(
        раздел
            .можно("title", чтениеНадписей::надпись)
            .filter(свой -> !свой.поЯзыкам().isEmpty())
            .orElse(игра.заголовок()),
        надписи,
        new Действительность(
            игра.заголовок(),
            игра.надписи(),
            игра.часы(),
            игра.величины(),
            определения,
            игра.производства(),
            игра.действия(),
            игра.начатое(),
            игра.дополнения(),
            игра.офлайн(),
            игра.индикаторы(),
            игра.сТемпом(),
            игра.очередь()),
        раздел.нужно("rank", new ЧтениеКритериев(формулы, ошибки)::прочитать).orElse(List.of()),
        цели.все(),
        раздел.можно("default", цели::поИменам).orElse(List.of()),
        раздел.можно("final", this::финал).flatMap(финал -> финал),
        раздел.можно("give_up_after", this::время),
        раздел.список("checks", формулы::формула),
        new ЧтениеВариантов(цели, формулы, ошибки).прочитать(раздел),
        раздел.список("require", this::постоянное),
        раздел.список("without", имя -> игра.действия().get(формулы.действие(имя))));
  }

  /** The word {@code always}, as the flag has it, may follow. */
  private Формула постоянное(Узел узел) {
    return формулы.формула(
        узел.скаляр()
            .развёрнутый(
                узел.скаляр().текст().replaceFirst("\\s+always\\s*$", ""), Optional.empty()));
  }

  /** A game may label its studies' goals, so only a study's own labels can be checked. */
  private void проверитьНадписи(Раздел раздел, Карта карта, Set<String> определения) {
    var имена = new LinkedHashSet<>(определения);
    for (Величина величина : игра.величины()) {
      имена.add(величина.имя());
    }
    for (Действие действие : игра.действия()) {
      имена.add(действие.имя());
    }
    игра.дополнения().механики().forEach(механика -> имена.addAll(механика.подписываемые()));
    for (String ключ : List.of("goals", "hypotheses", "scenarios")) {
      Узел узел = карта.найти(ключ).orElse(null);
      if (узел instanceof Карта названные) {
        имена.addAll(названные.ключи());
      } else if (узел != null) {
        имена.addAll(
            ошибки.каждый(
                узел.элементы(), имя -> имя instanceof Скаляр скаляр ? скаляр.текст() : ""));
      }
    }
    for (Карта.Поле поле : раздел.поля("labels")) {
      if (!имена.contains(поле.имя()) && !поле.значение().пуст()) {
        ошибки.добавить(
            Подсказка.неизвестно(поле.место(), "input.unknown_label", поле.имя(), имена));
      }
    }
  }

  private Дробь время(Узел узел) {
    return Длительность.вПериодах(ЧтениеФормул.запись(узел), игра.часы(), формулы);
  }

  private Optional<Финал> финал(Узел узел) {
    var раздел = new Раздел(узел, List.of("reach", "at", "empty", "after", "reset_by"), ошибки);
    раздел.толькоС("after", "empty");
    раздел.толькоС("reset_by", "empty");
    return switch (раздел.одинИз("reach", "at", "empty").orElse("")) {
      case "reach" -> раздел.можно("reach", условие -> new Финал.Условие(формулы.формула(условие)));
      case "at" -> раздел.можно("at", момент -> new Финал.Момент(время(момент)));
      case "empty" -> раздел.можно("empty", список -> пустойСклад(список, раздел));
      default -> Optional.empty();
    };
  }

  private Финал пустойСклад(Узел список, Раздел раздел) {
    if (список.элементы().isEmpty()) {
      throw new Отказ(список.место(), "input.empty_list", "empty");
    }
    var величины =
        new LinkedHashSet<>(
            ошибки.каждый(список.элементы(), имя -> игра.величины().get(формулы.величина(имя))));
    return new Финал.ПустойСклад(
        List.copyOf(величины),
        раздел.можно("after", this::действие),
        раздел.можно("reset_by", this::действие),
        раздел.место());
  }

  private Действие действие(Узел узел) {
    return игра.действия().get(формулы.действие(узел));
  }
}
