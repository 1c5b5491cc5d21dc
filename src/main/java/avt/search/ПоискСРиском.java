package avt.search;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.search.proof.ПричинаНевозможности;
import avt.world.Достижимость;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.СВыбором;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a request in a world where chance has a part. Every plan is made on a forecast, which holds
 * no future draw, and is followed in the real world. After a surprise the remaining orders are
 * timed again, and searched from as often as the work allows. A play has one seed, so it carries no
 * bound.
 */
public final class ПоискСРиском implements Следование.Советник {
  private static final double ДОЛЯ_ПЕРВОГО = 0.4;

  /** A search with less work than this is put off, unless a choice is open. */
  private static final long НАИМЕНЬШАЯ_РАБОТА = 24;

  /** With so much, the forecasts are set against each other again. */
  private static final long РАБОТА_НА_ВЫБОР = 200;

  /**
   * A play.
   *
   * @param оборван whether a limit ended any of its searches
   * @param допущение what its first plan assumed
   * @param будущих the sampled futures over which that plan was the best
   */
  public record Исход(Сводка сводка, boolean оборван, Допущение допущение, int будущих) {}

  /** What the plays of one request share: their limits, and the plans made before any surprise. */
  private record Серия(
      Optional<Дробь> горизонт,
      long работа,
      int партий,
      Таймер таймер,
      Надзор надзор,
      Map<Object, ПланированиеСРиском.Выбор> первые) {}

  private final Запрос запрос;
  private final Серия серия;
  private final ХодЗапроса вехи;
  private final Следование ход;
  private final boolean наВремя;
  private ПланированиеСРиском.@Nullable Выбор первый;
  private Допущение допущение = Допущение.ТИШИНА;
  private long работа;
  private long наПоправки;
  private int поисков;
  private Дробь искали;
  private @Nullable Дробь конец;
  private boolean оборван;

  private ПоискСРиском(Запрос запрос, Серия серия) {
    this.запрос = запрос;
    this.серия = серия;
    наПоправки = серия.работа() / 2;
    вехи = new ХодЗапроса(запрос);
    конец = серия.горизонт().orElse(null);
    ход = new Следование(запрос.начало(), запрос.расписание(), конец, вехи);
    наВремя = запрос.цельПоиска() instanceof ЦельПоиска.Скорее;
    искали = запрос.начало().время();
  }

  /**
   * Plays from each of some starts, which differ in their seeds. The searches share some counted
   * work, so a play varies only if the clock cuts one short. A request to stop ends the series.
   *
   * @param горизонт the time of the value, or the target's deadline
   */
  public static List<Исход> провести(
      Запрос запрос,
      List<Мир> начала,
      Optional<Дробь> горизонт,
      long работа,
      Таймер таймер,
      Надзор надзор) {
    Optional<Сообщение> преграда =
        ПричинаНевозможности.найти(запрос, Достижимость.из(запрос.начало()));
    if (преграда.isPresent()) {
      return List.of(
          new Исход(
              new Сводка(Optional.empty(), Optional.empty(), преграда, true),
              false,
              Допущение.ТИШИНА,
              0));
    }
    var серия = new Серия(горизонт, работа, начала.size(), таймер, надзор, new HashMap<>());
    var исходы = new ArrayList<Исход>();
    for (int и = 0; и < начала.size() && (и == 0 || !надзор.хватит()); и++) {
      исходы.add(new ПоискСРиском(запрос.сНачалом(начала.get(и)), серия).сыграть(и == 0));
      if (начала.size() > 1) {
        надзор.сообщить(
            (и + 1.0) / начала.size(), Сообщение.из("runs.progress", и + 1, начала.size()));
      }
    }
    return исходы;
  }

  /** Only the first play of a series keeps its plan. */
  private Исход сыграть(boolean сПланом) {
    ход.играть(this);
    Optional<Находка> итог =
        Судья.рассудить(запрос, ход.шаги())
            .map(она -> сПланом ? она : new Находка(План.от(она.план().мир()), она.значение()));
    return new Исход(
        new Сводка(итог, Optional.empty(), Optional.empty(), false),
        оборван,
        первый == null ? допущение : первый.допущение(),
        первый == null ? 0 : первый.будущих());
  }

  @Override
  public Optional<List<НамеченныйЗаказ>> посоветовать() {
    Запрос остаток = вехи.остаток(ход.план());
    var планирование = new ПланированиеСРиском(остаток, впереди(), серия.таймер(), серия.надзор());
    if (первый == null) {
      double доля = серия.первые().isEmpty() ? ДОЛЯ_ПЕРВОГО : ДОЛЯ_ПЕРВОГО / серия.партий();
      первый =
          серия
              .первые()
              .computeIfAbsent(
                  остаток.начало().суть(),
                  новый ->
                      планирование.выбрать(
                          доля, серия.работа(), List.of(), серия.первые().isEmpty()));
      работа = (серия.работа() - первый.потрачено()) / серия.партий();
      return принять(первый);
    }
    // The runs of a series are all played alike, however long they take.
    if (наПоправки <= 0
        || серия.надзор().хватит()
        || (серия.партий() == 1 && серия.таймер().истёк())) {
      оборван = true;
      return Optional.empty();
    }
    var пробы = new ПробыЗаказов(допущение.применить(остаток, впереди()), серия.надзор()::хватит);
    Optional<List<Шаг>> шаги = пробы.шаги(ход.остались());
    наПоправки -= пробы.потрачено();
    Мир мир = ход.мир();
    double доля = доля(мир.время());
    boolean выбор = мир.механики(СВыбором.class).stream().anyMatch(м -> !м.развилки(мир).isEmpty());
    if (работа <= 0 || (!выбор && работа * доля < НАИМЕНЬШАЯ_РАБОТА) || серия.таймер().истёк()) {
      оборван |= серия.таймер().истёк();
      return шаги.map(пробы::заказы);
    }
    ПланированиеСРиском.Выбор новый =
        работа * доля < РАБОТА_НА_ВЫБОР
            ? планирование.искать(допущение, доля, работа, шаги.stream().toList())
            : планирование.выбрать(доля, работа, шаги.stream().toList(), false);
    работа -= новый.потрачено();
    return принять(новый);
  }

  private double впереди() {
    return конец != null && конец.больше(ход.мир().время())
        ? конец.минус(ход.мир().время()).примерно()
        : НИКОГДА;
  }

  private Optional<List<НамеченныйЗаказ>> принять(ПланированиеСРиском.Выбор выбор) {
    допущение = выбор.допущение();
    оборван |= !выбор.исчерпано();
    поисков++;
    искали = ход.мир().время();
    if (наВремя) {
      конец = выбор.находка().map(Находка::значение).orElse(null);
    }
    return выбор.находка().map(она -> выбор.заказы());
  }

  /**
   * A search's share of what is left: that of the remaining game which has passed since the last
   * one. The first few surprises get more, as they may be the only ones.
   */
  private double доля(Дробь сейчас) {
    double прошло = сейчас.минус(искали).примерно();
    double впереди = впереди() < НИКОГДА ? впереди() : сейчас.примерно();
    double поВремени = прошло > 0 ? прошло / (прошло + впереди) : 0;
    return Math.min(0.5, Math.max(поВремени, 1 / (3.0 + (double) поисков * поисков)));
  }

  /**
   * With no more planning to come, a target is awaited only so long past what was last promised.
   */
  @Override
  public boolean безнадёжно() {
    boolean брошено =
        наВремя
            && (наПоправки <= 0
                || (серия.партий() == 1 && серия.таймер().истёк())
                || серия.надзор().хватит())
            && (конец == null
                || ход.мир().время().больше(конец.плюс(конец.минус(искали).умножить(Дробь.из(4)))));
    оборван |= брошено;
    return брошено;
  }
}
