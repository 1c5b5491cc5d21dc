package avt.input.templates;

import static java.util.Objects.requireNonNull;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Имена;
import avt.message.Отказ;
import avt.message.Сообщение;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One entry of {@code levels}. A lone building is a quantity, its level. Several plots are a count
 * for each level, of the plots that have reached it, so that no plan tells identical plots apart.
 *
 * @param строки its table by level; empty if it has none
 */
record УровниПостройки(
    Скаляр имя,
    Карта правило,
    String таблица,
    List<Таблицы.@Nullable Элемент> строки,
    int участков,
    int начальный,
    int наибольший) {
  private static final int ПРЕДЕЛ = 10_000;

  static УровниПостройки из(Карта.Поле поле, Таблицы таблицы) {
    Имена.проверить(поле.имя(), поле.место());
    Карта карта = поле.значение().карта().строчными();
    Optional<Узел> таблица = карта.найти("table");
    String имя = таблица.map(узел -> узел.скаляр().текст()).orElse("");
    List<Таблицы.@Nullable Элемент> строки =
        таблица.isEmpty() ? List.of() : таблицы.поУровням(имя, таблица.get().место());
    int участков = число(карта, "plots", 1, 1, ПРЕДЕЛ);
    if (строки.isEmpty() && участков > 1 && !карта.есть("max")) {
      throw new Отказ(поле.место(), "templates.no_max", поле.имя());
    }
    int верх = строки.isEmpty() ? ПРЕДЕЛ : строки.size() - 1;
    int наибольший = число(карта, "max", верх, 1, верх);
    return new УровниПостройки(
        поле.ключ(),
        Узлы.без(карта, "table", "plots", "start", "max"),
        имя,
        строки,
        участков,
        число(карта, "start", 0, 0, наибольший),
        наибольший);
  }

  private static int число(Карта карта, String ключ, int обычно, int от, int до) {
    Узел узел = карта.найти(ключ).orElse(null);
    Integer число = узел == null ? Integer.valueOf(обычно) : Ints.tryParse(узел.скаляр().текст());
    if (число == null || число < от || число > до) {
      throw new Отказ(
          узел == null ? карта.место() : узел.место(), "templates.bad_number", ключ, от, до);
    }
    return число;
  }

  private String с(int уровень) {
    return имя.текст() + "_" + уровень;
  }

  /** Adds its quantities and actions to a game. */
  Карта внести(Карта игра, Подстановка подстановка) {
    var величины = new ArrayList<Карта.Поле>();
    var действия = new ArrayList<Карта.Поле>();
    if (участков == 1) {
      величины.add(Узлы.поле(имя, имя.текст(), Integer.toString(начальный)));
      действия.add(одиночное(подстановка));
    }
    for (int уровень = начальный + 1; участков > 1 && уровень <= наибольший; уровень++) {
      величины.add(Узлы.поле(имя, с(уровень), "0"));
      действия.add(подняться(уровень, подстановка));
    }
    for (Карта.Поле действие : действия) {
      if (Узлы.раздел(игра, "start").есть(действие.имя())
          || Узлы.раздел(игра, "actions").есть(действие.имя())) {
        throw new Отказ(имя.место(), "templates.level_taken", действие.имя());
      }
    }
    Карта итог = Узлы.с(Узлы.с(игра, "start", величины), "actions", действия);
    String всего =
        величины.stream()
            .map(величина -> " + " + величина.имя())
            .collect(Collectors.joining("", Integer.toString(участков * начальный), ""));
    return участков == 1
        ? итог
        : Узлы.с(итог, "define", List.of(Узлы.поле(имя, имя.текст(), всего)));
  }

  private Карта.Поле одиночное(Подстановка общая) {
    String следующий = "(" + имя.текст() + " + 1)";
    Подстановка своя =
        общая
            .с(
                "level",
                new Таблицы.Элемент(
                    следующий, Map.of(), Сообщение.из("templates.item", имя.текст())))
            .с(
                (чей, столбец, вызов, где) ->
                    чей.equals(следующий) && !строки.isEmpty()
                        ? Optional.of(общая.таблицы().список(таблица, столбец, где) + следующий)
                        : Optional.empty());
    var условия = new ArrayList<String>();
    if (наибольший < ПРЕДЕЛ) {
      условия.add(имя.текст() + " < " + наибольший);
    }
    if (правило.есть("delay")) {
      условия.add("pending(" + имя.текст() + ") == 0");
    }
    return действие(имя.текст(), своя.узел(правило, false).карта(), условия);
  }

  private Карта.Поле подняться(int уровень, Подстановка общая) {
    Таблицы.Элемент строка =
        строки.isEmpty()
            ? new Таблицы.Элемент(
                Integer.toString(уровень), Map.of(), Сообщение.из("templates.item", с(уровень)))
            : requireNonNull(строки.get(уровень));
    Карта своё = общая.с("level", строка).узел(правило, false).карта();
    return уровень == начальный + 1
        ? действие(
            с(уровень),
            Узлы.с(своё, Узлы.поле(имя, "limit", Integer.toString(участков))),
            List.of())
        : действие(
            с(уровень),
            своё,
            List.of(
                с(уровень - 1)
                    + " > "
                    + с(уровень)
                    + (правило.есть("delay") ? " + pending(" + с(уровень) + ")" : "")));
  }

  private Карта.Поле действие(String своё, Карта ключи, List<String> условия) {
    Карта итог = Узлы.с(ключи, "gain", List.of(Узлы.поле(имя, своё, "1")));
    Скаляр требует = ключи.найти("requires").map(Узел::скаляр).orElse(null);
    if (!условия.isEmpty()) {
      итог =
          Узлы.с(
              итог,
              Узлы.поле(
                  требует == null ? имя : требует,
                  "requires",
                  String.join(" and ", условия)
                      + (требует == null ? "" : " and (" + требует.текст() + ")")));
    }
    return new Карта.Поле(Узлы.текст(имя, своё), итог);
  }

  /** A column at the present level, summed over the plots. */
  String столбец(String столбец, Таблицы таблицы, Скаляр где) {
    if (участков == 1) {
      return таблицы.список(таблица, столбец, где) + "(" + имя.текст() + ")";
    }
    IntFunction<String> на = уровень -> таблицы.вФормулу(строки.get(уровень), столбец, где.место());
    return IntStream.rangeClosed(начальный + 1, наибольший)
        .mapToObj(
            уровень ->
                " + (" + на.apply(уровень) + " - " + на.apply(уровень - 1) + ") * " + с(уровень))
        .collect(Collectors.joining("", "(" + участков + " * " + на.apply(начальный), ")"));
  }
}
