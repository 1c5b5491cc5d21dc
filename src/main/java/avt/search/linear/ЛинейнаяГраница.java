package avt.search.linear;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.СчётчикРаботы;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаЦены;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.ЦельПоиска;
import avt.world.Заходы;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Bounds from {@linkplain ЛинейнаяМодель linear models} on finer and finer grids of time. They are
 * tight where goods are exchanged in lots at constant prices. It leaves once a grid adds nothing.
 */
public final class ЛинейнаяГраница implements Искатель {
  private static final int ПЕРВЫХ_ШАГОВ = 8;

  /** With fewer ticks than this, each is a step from the first. */
  private static final int МАЛО_ТАКТОВ = 32;

  private static final int ПРЕДЕЛ_РАЗМЕРА = 120;
  private static final int ПРЕДЕЛ_СТРОК = 900;
  private static final int ПРЕДЕЛ_УЗЛОВ = 600;
  private static final int РЕДКО = 6;
  private static final int ДЕЛЕНИЙ = 8;

  /** It leaves after so many grids in a row that have not bettered the known bound. */
  private static final int ТЕРПЕНИЕ = 2;

  private final Переменные переменные;
  private final Огибающая огибающая;
  private final Запрос запрос;
  private final ШкалаЦены шкала;
  private final СчётчикРаботы работа;
  private final @Nullable Дробь такт;
  private Set<Оператор> штучные = Set.of();
  private int шагов;
  private int впустую;
  private List<Дробь> моменты = List.of();
  private @Nullable Ветвление ветвление;

  /** For the earliest time: the least span that was not proved too short on this grid. */
  private @Nullable Дробь хватает;

  private int делений;
  private @Nullable Погружение погружение;

  /** A best plan must be possible with these actions alone. */
  public ЛинейнаяГраница(
      СвойстваЗадачи свойства, List<Оператор> действия, ШкалаЦены шкала, СчётчикРаботы работа) {
    this.шкала = шкала;
    this.работа = работа;
    переменные = new Переменные(свойства, действия);
    огибающая = new Огибающая(переменные);
    запрос = свойства.задача.запрос;
    такт = свойства.такт;
    шагов = такт != null && свойства.шкала.конец < МАЛО_ТАКТОВ ? МАЛО_ТАКТОВ : ПЕРВЫХ_ШАГОВ;
  }

  /** Whether the game is small enough, and has something to exchange at a constant price. */
  public static boolean уместна(СвойстваЗадачи свойства, List<Оператор> действия) {
    long постоянных =
        действия.stream()
            .filter(одно -> Arrays.stream(одно.суммы).allMatch(сумма -> сумма.точное() != null))
            .count();
    return свойства.шкала.конец >= 0
        && действия.size() + свойства.модель.величин <= ПРЕДЕЛ_РАЗМЕРА
        && 2 * постоянных >= действия.size();
  }

  @Override
  public boolean искать(Доска доска, int единиц) {
    long конец = работа.сделано() + единиц * СчётчикРаботы.В_ЕДИНИЦЕ;
    try {
      boolean идёт = true;
      while (идёт && работа.сделано() < конец && !доска.хватит() && !доска.сводка().исчерпано()) {
        if (погружение != null && !погружение.шагнуть(доска)) {
          погружение = null;
        }
        идёт =
            погружение != null
                || (ветвление == null
                    ? впустую < ТЕРПЕНИЕ && начать(доска)
                    : ветвить(ветвление, доска));
      }
      return идёт;
    } catch (Отказ | ArithmeticException неСчитается) {
      // A formula has no value or no estimate, so there is no model.
      return false;
    }
  }

  private boolean начать(Доска доска) {
    работа.учесть(СчётчикРаботы.В_ЕДИНИЦЕ);
    List<Дробь> новые = сетка(срок(доска));
    if (!ЛинейнаяМодель.возможна(переменные, огибающая)
        || (запрос.цельПоиска() instanceof ЦельПоиска.Максимум && новые.equals(моменты))) {
      return false;
    }
    моменты = новые;
    if (штучные.isEmpty()) {
      var проба = new ЛинейнаяМодель(переменные, огибающая, моменты, Set.of(), true);
      if (проба.программа.строки.size() > ПРЕДЕЛ_СТРОК) {
        return false;
      }
      штучные =
          new Решатель(проба.программа, работа)
              .решить(List.of())
              .map(решение -> проба.заказы.редкие(решение.точка(), РЕДКО))
              .orElse(Set.of());
    }
    boolean точная =
        моменты.size() < шагов
            || (запрос.расписание().равномерны() && моменты.size() <= 2 * ПЕРВЫХ_ШАГОВ);
    var модель =
        new ЛинейнаяМодель(
            переменные,
            огибающая,
            моменты,
            точная ? Set.copyOf(переменные.действия) : штучные,
            true);
    if (модель.программа.строки.size() > ПРЕДЕЛ_СТРОК) {
      return false;
    }
    ветвление =
        new Ветвление(
            new Решатель(модель.программа, работа),
            List.copyOf(модель.заказы.целые.values()),
            модель.ворота,
            false);
    if (точная
        && запрос.расписание().равномерны()
        && запрос.цельПоиска() instanceof ЦельПоиска.Максимум) {
      погружение = new Погружение(переменные, огибающая, моменты, штучные, работа);
    }
    впустую += делений == 0 ? 1 : 0;
    return true;
  }

  /** For a target, the first span to try on a grid is the one that the known bound leaves open. */
  private Дробь срок(Доска доска) {
    if (запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум) {
      return максимум.горизонт().минус(запрос.начало().время());
    }
    Дробь начало = запрос.начало().время();
    Дробь мало = доска.сводка().граница().orElse(начало).минус(начало);
    Дробь верх =
        хватает != null
            ? хватает
            : доска.лучшая().map(она -> она.значение().минус(начало)).orElse(null);
    if (делений == 0 && мало.знак() > 0) {
      return мало;
    }
    return верх == null
        ? мало.умножить(Дробь.из(4)).макс(Дробь.ОДИН)
        : мало.плюс(верх).разделить(Дробь.ДВА).внизДо(Дробь.из(1, 1 << 20));
  }

  /** The check-ins if there are any, or else equal steps; on whole ticks if those are constant. */
  private List<Дробь> сетка(Дробь срок) {
    var точки = new TreeSet<>(List.of(Дробь.НОЛЬ, срок));
    if (запрос.расписание() instanceof Заходы заходы && заходы.равномерны()) {
      Дробь начало = запрос.начало().время();
      Дробь интервал = заходы.интервал();
      Дробь шаг =
          срок.делитьВверх(интервал.умножить(Дробь.из(2L * шагов)))
              .макс(Дробь.ОДИН)
              .умножить(интервал);
      Дробь момент = заходы.первый(начало.плюс(интервал.разделить(Дробь.из(1_000_000))));
      for (;
          момент != null && !момент.минус(начало).больше(срок);
          момент = заходы.первый(момент.плюс(шаг))) {
        точки.add(момент.минус(начало));
      }
    }
    for (int и = 1; и < шагов && !запрос.расписание().равномерны(); и++) {
      точки.add(срок.умножить(Дробь.из(и, шагов)));
    }
    return точки.stream()
        .map(точка -> такт == null ? точка : точка.делитьВниз(такт).умножить(такт))
        .distinct()
        .toList();
  }

  private boolean ветвить(Ветвление дерево, Доска доска) {
    // A grid that has added nothing after a few nodes is not likely to.
    boolean есть = дерево.узлов() < ПРЕДЕЛ_УЗЛОВ / (впустую > 0 ? 20 : 1) && дерево.шаг();
    if (запрос.цельПоиска() instanceof ЦельПоиска.Скорее) {
      return (есть && дерево.граница() >= 1) || сузить(дерево.граница() < 1, доска);
    }
    if (дерево.граница() < Double.POSITIVE_INFINITY) {
      объявить(Math.max(дерево.граница(), -Double.MAX_VALUE), доска);
    }
    if (!есть) {
      ветвление = null;
      // The time of a program grows with the cube of its size.
      шагов += шагов < 4 * ПЕРВЫХ_ШАГОВ ? шагов : шагов / 2;
    }
    return true;
  }

  private void объявить(double граница, Доска доска) {
    if (граница < переменные.пределы.наименьшее(переменные.свойства.задача.цель.терм())) {
      доска.опровергнуть(Сообщение.из("linear.impossible"));
      return;
    }
    Дробь значение = шкала.значение(-граница);
    if (доска.сводка().граница().filter(известная -> !значение.меньше(известная)).isEmpty()) {
      впустую = 0;
      доска.ограничить(значение);
    }
  }

  /** One step of a bisection for the longest span in which the target is out of reach. */
  private boolean сузить(boolean доказано, Доска доска) {
    Дробь срок = моменты.get(моменты.size() - 1);
    Дробь мало = срок.плюс(Objects.requireNonNullElse(такт, Дробь.НОЛЬ));
    ветвление = null;
    делений++;
    if (доказано) {
      впустую = 0;
      доска.ограничить(запрос.начало().время().плюс(мало));
    } else {
      хватает = срок;
    }
    if (хватает == null && доска.лучшая().isEmpty()) {
      return Округление.снизу(мало) < 1e15;
    }
    Дробь известно = доска.сводка().граница().orElse(Дробь.НОЛЬ).минус(запрос.начало().время());
    if (делений >= ДЕЛЕНИЙ || (хватает != null && !хватает.больше(известно))) {
      делений = 0;
      хватает = null;
      шагов *= 2;
    }
    return шагов <= 16 * ПЕРВЫХ_ШАГОВ;
  }
}
