package avt.mechanics.network;

import avt.formula.Дробь;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Splits a network into parts that cannot affect each other for some ticks.
 *
 * <p>Nodes that touch one stock belong together, unless that stock is <em>ample</em>: no node looks
 * at its level, it would meet every demand in full even if nothing were added, and it would not
 * block its maker even if nothing were taken. Then each part only adds to it or subtracts from it,
 * and the parts may do so one after another.
 */
final class Декомпозиция {
  /** No more than {@code сразу + заТакт * n} is drawn in n ticks. */
  private record Спрос(Дробь сразу, Дробь заТакт, int едоков) {
    static final Спрос НЕТ = new Спрос(Дробь.НОЛЬ, Дробь.НОЛЬ, 0);

    Спрос плюс(Спрос другой) {
      return new Спрос(
          сразу.плюс(другой.сразу), заТакт.плюс(другой.заТакт), Math.max(едоков, другой.едоков));
    }
  }

  private final Такт целый;
  private final Прямая[] ячейки;
  private final List<Такт.Нормы> звенья;
  private final Map<Integer, Спрос> спрос = new HashMap<>();
  private final Map<Integer, Дробь> доБлокировки = new HashMap<>();
  private final Set<Integer> безмерные = new HashSet<>();
  private final Set<Integer> наВиду = new HashSet<>();
  private final Set<Integer> обильные = new HashSet<>();
  private final Map<Integer, Integer> старшие = new HashMap<>();
  private Дробь тактов;

  /** A stock counts as ample only if it stays so for at least {@code порог} ticks. */
  Декомпозиция(Такт целый, Прямая[] ячейки, Дробь порог, Дробь неБольше) {
    this.целый = целый;
    this.ячейки = ячейки;
    тактов = неБольше;
    звенья = целый.звенья.stream().flatMap(Декомпозиция::порознь).toList();
    оценитьСпрос();
    звенья.forEach(нормы -> запасы(нормы).forEach(запас -> оценить(запас, порог)));
    целый.стыки.forEach(стык -> оценить(стык.запас(), порог));
  }

  /** For how many ticks the parts are independent. */
  Дробь тактов() {
    return тактов;
  }

  /** A store's resources never meet, and with no capacity nor do its links. */
  private static Stream<Такт.Нормы> порознь(Такт.Нормы нормы) {
    Звено звено = нормы.звено();
    if (звено.цикл().isPresent()) {
      return Stream.of(нормы);
    }
    var части = new ArrayList<Такт.Нормы>();
    for (int и = 0; и < звено.входы().size(); и++) {
      Звено.Вход вход = звено.входы().get(и);
      Дробь место = нормы.входы().get(и);
      List<List<Звено.Связь>> пучки =
          место == null && вход.связи().size() > 1
              ? Lists.partition(вход.связи(), 1)
              : List.of(вход.связи());
      for (int номер = 0; номер < пучки.size(); номер++) {
        List<Звено.Связь> связи = пучки.get(номер);
        List<Такт.Снимок> снимки = номер == пучки.size() - 1 ? нормы.снимки() : List.of();
        части.add(
            new Такт.Нормы(
                звено.толькоС(new Звено.Вход(вход.ресурс(), вход.запас(), вход.норма(), связи)),
                нормы.цикл(),
                Collections.singletonList(место),
                List.of(),
                нормы.стоит(),
                снимки.stream().filter(его -> его.откуда() == вход.запас()).toList(),
                List.of(),
                List.of()));
      }
    }
    return части.stream();
  }

  /** Consumers first: a buffer draws what it passes on, besides what it keeps or uses. */
  private void оценитьСпрос() {
    целый.сдачи.forEach(сдача -> безмерные.add(сдача.запас()));
    for (Такт.Приток приток : целый.притоки) {
      if (приток.потолок() != null || приток.заТакт().знак() < 0) {
        наВиду.add(приток.стык().запас());
      }
    }
    звенья.stream()
        .flatMap(Декомпозиция::связи)
        .filter(Звено.Связь::отстаёт)
        .forEach(связь -> безмерные.add(связь.запас()));
    for (Такт.Нормы нормы : Lists.reverse(звенья)) {
      нормы.возвраты().forEach(возврат -> наВиду.add(возврат.откуда()));
      нормы.пределы().forEach(предел -> доБлокировки.put(предел.запас(), тактовДо(предел, нормы)));
      for (int и = 0; и < нормы.входы().size() && !нормы.стоит(); и++) {
        учесть(нормы, нормы.звено().входы().get(и), нормы.входы().get(и));
      }
    }
  }

  /** For how many ticks a product surely stays within its limit; below 0 if it may not now. */
  private Дробь тактовДо(ПределВыхода предел, Такт.Нормы нормы) {
    Дробь место = предел.уровень().минус(ячейки[предел.запас()].значение());
    Дробь ход = ячейки[нормы.звено().цикл().orElseThrow().ход()].значение();
    return место
        .делитьВниз(предел.прирост())
        .умножить(нормы.цикл())
        .минус(ход)
        .делитьВниз(целый.длина.значение());
  }

  private void учесть(Такт.Нормы нормы, Звено.Вход вход, @Nullable Дробь норма) {
    if (норма != null) {
      наВиду.add(вход.запас());
    }
    if (норма == null || безмерные.contains(вход.запас())) {
      вход.связи().forEach(связь -> безмерные.add(связь.запас()));
      return;
    }
    Дробь сразу = норма;
    Дробь заТакт = Дробь.НОЛЬ;
    if (нормы.звено().цикл().isPresent()) {
      Дробь ход = ячейки[нормы.звено().цикл().get().ход()].значение();
      сразу = норма.умножить(ход.делитьВверх(нормы.цикл()).плюс(Дробь.ДВА));
      заТакт = норма.умножить(целый.длина.значение()).разделить(нормы.цикл());
    }
    Спрос дальше = спрос.getOrDefault(вход.запас(), Спрос.НЕТ);
    for (Звено.Связь связь : вход.связи()) {
      var свой = new Спрос(сразу.вверх().плюс(Дробь.ОДИН), заТакт, связь.едоков());
      спрос.merge(связь.запас(), свой.плюс(дальше), Спрос::плюс);
    }
  }

  /**
   * What is left after every draw must still give each consumer a share above all that it wants.
   */
  private void оценить(int запас, Дробь порог) {
    Дробь свободен = доБлокировки.get(запас);
    if (наВиду.contains(запас)
        || безмерные.contains(запас)
        || (свободен != null && свободен.меньше(порог))) {
      return;
    }
    Спрос его = спрос.getOrDefault(запас, Спрос.НЕТ);
    Дробь наДоли = его.сразу().плюс(его.заТакт()).плюс(Дробь.ОДИН).умножить(Дробь.из(его.едоков()));
    Дробь лишнее = ячейки[запас].значение().минус(его.сразу()).минус(наДоли);
    if (!лишнее.меньше(его.заТакт().умножить(порог))) {
      обильные.add(запас);
      тактов = свободен == null ? тактов : тактов.мин(свободен);
      тактов = его.заТакт().ноль() ? тактов : тактов.мин(лишнее.делитьВниз(его.заТакт()));
    }
  }

  /** The cells on which the coming ticks depend: neither counters nor ample stocks. */
  int[] значимые() {
    var все = IntStream.builder();
    for (Такт.Нормы нормы : звенья) {
      нормы.звено().цикл().ifPresent(цикл -> все.add(цикл.ход()));
      запасы(нормы).forEach(все::add);
      связи(нормы).filter(Звено.Связь::отстаёт).forEach(связь -> все.add(связь.снимок()));
    }
    целый.сдачи.forEach(сдача -> все.add(сдача.запас()));
    целый.стыки.forEach(стык -> все.add(стык.запас()).add(стык.остаток()));
    return все.build().distinct().filter(ячейка -> !обильные.contains(ячейка)).toArray();
  }

  private static Stream<Звено.Связь> связи(Такт.Нормы нормы) {
    return нормы.звено().входы().stream().flatMap(вход -> вход.связи().stream());
  }

  private static List<Integer> запасы(Такт.Нормы нормы) {
    return Stream.concat(нормы.звено().ячейкиЗапасов(), связи(нормы).map(Звено.Связь::запас))
        .toList();
  }

  /**
   * The parts. A part may lack the source of an ample stock, so this also sets the cells from which
   * shares of those stocks are worked out.
   */
  List<Такт> разрезать() {
    // Nodes, deliveries and rates are numbered downwards from -1, beside the cells.
    var касания = new ArrayList<List<Integer>>();
    звенья.forEach(нормы -> касания.add(запасы(нормы)));
    целый.сдачи.forEach(сдача -> касания.add(List.of(сдача.запас(), целый.куда(сдача).запас())));
    целый.притоки.forEach(приток -> касания.add(List.of(приток.стык().запас())));
    for (int и = 0; и < касания.size(); и++) {
      for (int запас : касания.get(и)) {
        if (!обильные.contains(запас)) {
          старшие.put(корень(-1 - и), корень(запас));
        }
      }
    }
    var части = new LinkedHashMap<Integer, Такт>();
    IntFunction<Такт> часть =
        номер -> части.computeIfAbsent(корень(-1 - номер), новая -> new Такт(целый));
    int номер = 0;
    for (Такт.Нормы нормы : звенья) {
      часть.apply(номер++).звенья.add(нормы);
      связи(нормы)
          .filter(связь -> обильные.contains(связь.запас()))
          .forEach(связь -> ячейки[связь.снимок()] = ячейки[связь.запас()]);
    }
    for (Звено.Сдача сдача : целый.сдачи) {
      часть.apply(номер++).сдачи.add(сдача);
    }
    for (Такт.Приток приток : целый.притоки) {
      часть.apply(номер++).притоки.add(приток);
    }
    for (ПравилаСети.Стык стык : целый.стыки) {
      IntStream.range(0, касания.size())
          .filter(и -> касания.get(и).contains(стык.запас()))
          .mapToObj(часть)
          .distinct()
          .forEach(такт -> такт.стыки.add(стык));
    }
    return List.copyOf(части.values());
  }

  /** Union-find, with path halving. */
  private int корень(int член) {
    int свой = член;
    for (int старший = старший(свой); старший != свой; старший = старший(свой)) {
      старшие.put(свой, старший(старший));
      свой = старший(старший);
    }
    return свой;
  }

  private int старший(int член) {
    return старшие.getOrDefault(член, член);
  }
}
