package avt.input;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Область;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Надпись;
import avt.study.Варианты;
import avt.study.Гипотеза;
import avt.study.Сценарий;
import avt.study.Цель;
import avt.study.Этап;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Reads the rival strategies: {@code hypotheses} with {@code stages}, or {@code scenarios}. */
record ЧтениеВариантов(ЧтениеЦелей цели, ЧтениеФормул формулы, СборщикОшибок ошибки) {
  /** Every combination of hypotheses is expanded, so each one doubles the work. */
  private static final int ПРЕДЕЛ_ГИПОТЕЗ = 16;

  Варианты прочитать(Раздел исследование) {
    исследование.толькоС("hypotheses", "stages");
    if (исследование.одинИз("stages", "scenarios").orElse("").equals("scenarios")) {
      return new Варианты.Перечень(
          исследование.можно("scenarios", this::сценарии).orElse(List.of()));
    }
    List<Гипотеза> гипотезы = исследование.можно("hypotheses", this::гипотезы).orElse(List.of());
    var имена = new LinkedHashSet<String>();
    for (Гипотеза гипотеза : гипотезы) {
      ошибки.проверка(() -> Имена.проверить(гипотеза.имя(), гипотеза.место()));
      if (!имена.add(гипотеза.имя())) {
        ошибки.добавить(гипотеза.место(), "input.listed_twice", гипотеза.имя());
      }
    }
    var условия = new ЧтениеФормул(Область.гипотез(List.copyOf(имена)));
    return new Варианты.ПоГипотезам(
        гипотезы,
        исследование
            .можно(
                "stages",
                узел ->
                    ошибки.каждый(непустой(узел, "stages"), этап -> условныйЭтап(этап, условия)))
            .orElse(List.of()));
  }

  /** A map from names to their wording, or just a list of names. */
  private List<Гипотеза> гипотезы(Узел узел) {
    var надписи = new ЧтениеНадписей(ошибки);
    List<Гипотеза> гипотезы =
        узел instanceof Карта карта
            ? ошибки.каждый(
                карта.поля(),
                поле ->
                    new Гипотеза(
                        поле.имя(),
                        ошибки
                            .попытка(() -> надписи.надпись(поле.значение()))
                            .orElse(Надпись.ПУСТАЯ),
                        поле.место()))
            : ошибки.каждый(
                узел.элементы(),
                имя -> new Гипотеза(имя.скаляр().текст(), Надпись.ПУСТАЯ, имя.место()));
    if (гипотезы.size() > ПРЕДЕЛ_ГИПОТЕЗ) {
      ошибки.добавить(
          гипотезы.get(ПРЕДЕЛ_ГИПОТЕЗ).место(), "input.too_many_hypotheses", ПРЕДЕЛ_ГИПОТЕЗ);
    }
    return гипотезы;
  }

  private Варианты.УсловныйЭтап условныйЭтап(Узел узел, ЧтениеФормул условия) {
    var раздел = раздел(узел, List.of("when", "goals", "until"));
    return new Варианты.УсловныйЭтап(раздел.можно("when", условия::формула), этап(раздел));
  }

  private List<Сценарий> сценарии(Узел узел) {
    if (узел.карта().поля().isEmpty()) {
      throw new Отказ(узел.место(), "input.empty_list", "scenarios");
    }
    return ошибки.каждый(узел.карта().поля(), this::сценарий);
  }

  private Сценарий сценарий(Карта.Поле поле) {
    ЧтениеНадписей.проверитьИмя(поле);
    var этапы =
        ошибки.каждый(
            непустой(поле.значение(), поле.имя()),
            узел -> этап(раздел(узел, List.of("goals", "until"))));
    return new Сценарий(поле.имя(), этапы, Map.of());
  }

  private Раздел раздел(Узел этап, List<String> ключи) {
    if (!(этап instanceof Карта)) {
      throw new Отказ(этап.место(), "input.missing.goals");
    }
    return new Раздел(этап, ключи, ошибки);
  }

  private Этап этап(Раздел раздел) {
    return new Этап(
        раздел.нужно("goals", this::целиЭтапа).orElse(List.of()),
        раздел.можно("until", формулы::формула));
  }

  private List<Цель> целиЭтапа(Узел узел) {
    непустой(узел, "goals");
    return цели.поИменам(узел);
  }

  private static List<Узел> непустой(Узел узел, String ключ) {
    List<Узел> элементы = узел.элементы();
    if (элементы.isEmpty()) {
      throw new Отказ(узел.место(), "input.empty_list", ключ);
    }
    return элементы;
  }
}
