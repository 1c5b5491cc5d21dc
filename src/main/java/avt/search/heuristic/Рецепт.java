package avt.search.heuristic;

import avt.formula.Выражение;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Действие;
import avt.rules.Сумма;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action with its formulas compiled. */
final class Рецепт {
  /** One entry of a cost, a gain, a use or a set. */
  record Доля(int величина, Расчёт сколько) {}

  final Действие действие;
  final Доля[] цена;
  final Доля[] занимает;
  final Доля[] даёт;
  final Доля[] задаёт;
  final @Nullable Расчёт задержка;
  final @Nullable Условие требует;
  final @Nullable Расчёт лимит;
  final Расчёт счёт;

  /** The cells that decide whether it is legal, apart from the stocks that it pays with. */
  final int[] читает;

  /** Whether two orders in a row are sure to count as one step. */
  final boolean сливается;

  Рецепт(Действие действие, Компилятор компилятор, Место место) {
    this.действие = действие;
    цена = доли(действие.цена(), компилятор);
    занимает = доли(действие.занимает(), компилятор);
    даёт = доли(действие.даёт(), компилятор);
    задаёт = доли(действие.задаёт(), компилятор);
    задержка = действие.задержка().map(компилятор::собрать).orElse(null);
    требует = действие.требует().map(формула -> Условие.из(формула, компилятор)).orElse(null);
    лимит = действие.лимит().map(компилятор::собрать).orElse(null);
    счёт = компилятор.собрать(new Формула(действие.имя(), место, действие.счёт()));
    читает =
        Stream.of(
                действие.цена().stream().map(Сумма::формула),
                действие.занимает().stream().map(Сумма::формула),
                действие.требует().stream(),
                действие.лимит().stream())
            .flatMap(формулы -> формулы)
            .flatMap(формула -> формула.читает().stream())
            .mapToInt(компилятор::ячейка)
            .distinct()
            .toArray();
    сливается =
        действие.поштучно()
            || Stream.of(действие.цена(), действие.занимает(), действие.даёт())
                .flatMap(List::stream)
                .map(Сумма::формула)
                .allMatch(
                    формула ->
                        формула.выражение() instanceof Выражение.Число число
                            && число.число().целая());
  }

  private static Доля[] доли(List<Сумма> суммы, Компилятор компилятор) {
    return суммы.stream()
        .map(сумма -> new Доля(сумма.величина(), компилятор.собрать(сумма.формула())))
        .toArray(Доля[]::new);
  }

  /** A unit's amount of one quantity, once the orders under way have arrived. */
  static double сколько(Доля[] доли, int величина, Стенд стенд) {
    for (Доля доля : доли) {
      if (доля.величина() == величина) {
        return стенд.ожидаемое(доля.сколько());
      }
    }
    return 0;
  }

  static boolean есть(Доля[] доли, int величина) {
    return Arrays.stream(доли).anyMatch(доля -> доля.величина() == величина);
  }
}
