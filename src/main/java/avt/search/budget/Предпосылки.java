package avt.search.budget;

import avt.model.Оператор;
import avt.search.bounds.Единицы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.МодельЗатрат.Требование;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How many units of other actions the units of each action need (precedence constraints). */
final class Предпосылки {
  /** Later units are taken to need no more than this one. */
  private static final int ЕДИНИЦ = 100;

  /** So many units of an action need at least so many of another. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Связь(int действие, int опора, int[] единиц) {
    int нужно(int своих) {
      return единиц[Math.min(своих, единиц.length - 1)];
    }
  }

  final List<Связь> связи = new ArrayList<>();

  /** For each action, one of its links, chosen so that they make a forest. */
  final @Nullable Связь[] главные;

  /** The actions, each before the one that its main link leads to. */
  final int[] порядок;

  Предпосылки(МодельЗатрат затраты) {
    главные = new Связь[затраты.действия.size()];
    for (int и = 0; и < главные.length; и++) {
      int действие = и;
      List<Связь> свои = new ArrayList<>();
      найти(затраты, затраты.действия.get(и))
          .forEach((опора, единиц) -> свои.add(new Связь(действие, опора, единиц)));
      связи.addAll(свои);
      главные[и] =
          свои.stream()
              .filter(связь -> !ведёт(связь.опора, действие))
              .max(
                  Comparator.comparingInt(
                      связь -> связь.нужно(1) + связь.нужно(4) + связь.нужно(16)))
              .orElse(null);
    }
    порядок =
        IntStream.range(0, главные.length)
            .boxed()
            .sorted(Comparator.comparingInt(действие -> -глубина(действие)))
            .mapToInt(Integer::intValue)
            .toArray();
  }

  private static Map<Integer, int[]> найти(МодельЗатрат затраты, Единицы действие) {
    var опоры = new TreeMap<Integer, int[]>();
    int единиц = (int) Math.min(действие.предел, ЕДИНИЦ);
    Оператор оператор = действие.оператор;
    for (int к = 0; к < единиц; к++) {
      var требования = new ArrayList<>(затраты.требования(действие, к));
      for (int и = 0; и < оператор.конецЦены; и++) {
        требования.add(new Требование(оператор.величины[и], действие.неМеньше(и, к + 1)));
      }
      for (Требование одно : требования) {
        Единицы опора = затраты.поставщик(одно.ячейка());
        if (опора != null
            && !опора.equals(действие)
            && !затраты.обратимо(опора)
            && (опора.оператор.мгновенный() || опора.оператор.счёт() != одно.ячейка())) {
          int нужно =
              (int)
                  Math.min(
                      ДиапазонЗаказов.МНОГО, затраты.единиц(опора, одно.ячейка(), одно.уровень()));
          if (нужно > 0) {
            int[] ряд =
                опоры.computeIfAbsent(
                    затраты.действия.indexOf(опора), новая -> new int[единиц + 1]);
            Arrays.fill(ряд, к + 1, ряд.length, Math.max(нужно, ряд[к + 1]));
          }
        }
      }
    }
    return опоры;
  }

  private boolean ведёт(int от, int до) {
    Связь связь = главные[от];
    return от == до || (связь != null && ведёт(связь.опора, до));
  }

  private int глубина(int действие) {
    Связь связь = главные[действие];
    return связь == null ? 0 : 1 + глубина(связь.опора);
  }

  /** Adds all that some actions need, at any remove. */
  void замкнуть(BitSet действия) {
    for (int было = -1; было != действия.cardinality(); ) {
      было = действия.cardinality();
      связи.stream()
          .filter(связь -> действия.get(связь.действие))
          .forEach(связь -> действия.set(связь.опора));
    }
  }

  /** Narrows a box by some links; false if nothing is left of it. */
  static boolean сузить(List<Связь> связи, ДиапазонЗаказов брус) {
    int[] низ = брус.низ();
    int[] верх = брус.верх();
    for (boolean сужен = true; сужен; ) {
      сужен = false;
      for (Связь связь : связи) {
        if (низ[связь.опора] < связь.нужно(низ[связь.действие])) {
          низ[связь.опора] = связь.нужно(низ[связь.действие]);
          сужен = true;
        }
        while (связь.нужно(верх[связь.действие]) > верх[связь.опора]) {
          верх[связь.действие] = Math.min(верх[связь.действие], связь.единиц.length - 1) - 1;
          сужен = true;
        }
        if (низ[связь.действие] > верх[связь.действие] || низ[связь.опора] > верх[связь.опора]) {
          return false;
        }
      }
    }
    return true;
  }
}
