package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rule of priority: a lower goal may act only if every higher one finishes no later than it
 * would without it. The first goal's moves make a schedule. Each next goal puts its own into the
 * gaps, wherever the rest of the schedule can still be played on time.
 *
 * <p>A goal with no end in sight is judged by when its next orders are placed. Times count as equal
 * within one tick, since steps that change the tick's length shift every later moment a little.
 */
public final class Приоритет {
  /** A higher goal is looked at so many moves past the last one that is taken. */
  private static final int ХОДОВ_ВПЕРЁД = 32;

  private static final int ПОВТОРОВ_ЗА_РАЗ = 16;
  private static final int ХОДОВ_ЗА_РАЗ = 160;
  private static final double ПОЧТИ_ТАКТ = 0.9999;

  /** A move in the schedule, how far its goal has got by it, and when that is due, if it is. */
  private record Запись(ХодЦели ход, double пройдено, double срок) {}

  private final ВыборХода ходы;
  private final Предпросмотр просмотр;
  private final List<Запись> график = new ArrayList<>();

  /** When each goal so far, and last the stage, is due to end. */
  private final double[] сроки;

  /** The moves past this many were made only to judge the earlier ones by. */
  private int готово = Integer.MAX_VALUE / 2;

  private Приоритет(ВыборХода ходы) {
    this.ходы = ходы;
    просмотр = ходы.просмотр;
    сроки = просмотр.начало.моменты.clone();
  }

  /** The next moves of all the open goals together; none if no goal has one. */
  public static List<ХодЦели> расставить(ВыборХода ходы) {
    var приоритет = new Приоритет(ходы);
    for (int цель = 0; цель < ходы.просмотр.цели.size(); цель++) {
      приоритет.вписать(цель);
      приоритет.назначитьСроки(цель);
    }
    List<Запись> график = приоритет.график;
    return Lists.transform(
        график.subList(0, Math.min(приоритет.готово, график.size())), Запись::ход);
  }

  private Положение перед(int место) {
    return место == 0 ? просмотр.начало : график.get(место - 1).ход().после();
  }

  private void вписать(int цель) {
    boolean младшая = цель + 1 == просмотр.цели.size();
    int заРаз = (младшая ? цель == 0 : просмотр.повтор(цель)) ? ПОВТОРОВ_ЗА_РАЗ : ХОДОВ_ЗА_РАЗ;
    // A first goal that has no move may get one from any order of a lower goal.
    заРаз = младшая && цель > 0 && график.isEmpty() ? 1 : заРаз;
    int своих = 0;
    int взято = готово;
    for (int место = 0; место < готово; место++) {
      Положение до = перед(место);
      if (до.достигнута(цель)
          || (до.этапОкончен() && (младшая || просмотр.повтор(цель)))
          || (младшая && (до.достигнута(0) || до.время() > просмотр.предел))) {
        return;
      }
      if (своих == заРаз + (младшая ? 0 : ХОДОВ_ВПЕРЁД)
          || (своих > 0 && график.get(место - 1).ход().оборван())) {
        готово = своих > заРаз ? взято : место;
        break;
      }
      boolean вКонце = место == график.size();
      if (вКонце ? дописать(цель) : вставить(цель, место)) {
        готово++;
        взято = ++своих == заРаз ? место + 1 : взято;
      } else if (вКонце) {
        return;
      }
    }
    if (!младшая) {
      закрепить(цель);
    }
  }

  /** An unfinished goal keeps a claim on its last order, and on the next one past the schedule. */
  private void закрепить(int цель) {
    if (цель > 0 && !перед(график.size()).достигнута(цель)) {
      дописать(цель);
    }
    for (int и = график.size() - 1; и >= 0 && !просмотр.повтор(цель); и--) {
      Запись запись = график.get(и);
      if (запись.ход().цель() == цель && запись.ход().сЗаказом()) {
        график.set(и, new Запись(запись.ход(), запись.пройдено(), запись.ход().после().время()));
        return;
      }
    }
  }

  private void назначитьСроки(int последняя) {
    double[] моменты = перед(график.size()).моменты;
    int конец = сроки.length - 1;
    for (int цель = 0; цель <= последняя; цель++) {
      сроки[цель] = Math.min(сроки[цель], моменты[цель]);
      сроки[конец] = просмотр.повтор(цель) ? Math.min(сроки[конец], моменты[конец]) : сроки[конец];
    }
  }

  private boolean дописать(int цель) {
    Положение до = перед(график.size());
    ХодЦели ход = ходы.следующий(до, цель);
    return ход != null && график.add(запись(до, ход));
  }

  /** Each order of a repeated action is due when it was first planned. */
  private Запись запись(Положение до, ХодЦели ход) {
    double пройдено = пройдено(ход.после(), ход.цель());
    boolean кСроку = просмотр.повтор(ход.цель()) && пройдено > пройдено(до, ход.цель());
    return new Запись(ход, пройдено, кСроку ? ход.после().время() : НИКОГДА);
  }

  private double пройдено(Положение положение, int цель) {
    return просмотр.повтор(цель)
        ? положение.счёт(просмотр.оператор(цель))
        : положение.заказано[цель];
  }

  /** At one moment the higher goal goes first, unless that would end the stage. */
  private boolean вставить(int цель, int место) {
    Положение до = перед(место);
    Положение после = перед(место + 1);
    boolean последний = после.достигнута(0) || после.этапОкончен();
    if (!последний && !(до.время() < после.время())) {
      return false;
    }
    var остатки = new IdentityHashMap<ХодЦели, List<Запись>>();
    ХодЦели ход =
        ходы.следующий(
            до,
            цель,
            после.время(),
            НИКОГДА,
            проба ->
                проба.сЗаказом()
                    && (последний || проба.после().время() < после.время())
                    && остатки.computeIfAbsent(проба, новая -> переиграть(новая.после(), место))
                        != null);
    List<Запись> остаток = остатки.get(ход);
    if (ход == null || остаток == null) {
      return false;
    }
    график.subList(место, график.size()).clear();
    график.add(запись(до, ход));
    график.addAll(остаток);
    return true;
  }

  /** The schedule from a place on, played from another position; null if something comes later. */
  private @Nullable List<Запись> переиграть(Положение откуда, int место) {
    var остаток = new ArrayList<Запись>();
    for (Запись запись : график.subList(место, график.size())) {
      int цель = запись.ход().цель();
      Положение сейчас = конец(откуда, остаток);
      if (запись.срок() < НИКОГДА) {
        if (!догнать(
            откуда,
            остаток,
            цель,
            запись,
            где -> где.достигнута(цель) || пройдено(где, цель) >= запись.пройдено())) {
          return null;
        }
      } else if (!сейчас.достигнута(цель)
          && !(просмотр.повтор(цель) && пройдено(сейчас, цель) > запись.пройдено())) {
        шагнуть(сейчас, остаток, цель, запись);
      }
    }
    for (int и = 0; и < сроки.length; и++) {
      int что = и;
      int цель = и + 1 < сроки.length ? и : график.get(график.size() - 1).ход().цель();
      if (сроки[и] < НИКОГДА && !догнать(откуда, остаток, цель, null, где -> где.достигнута(что))) {
        return null;
      }
    }
    return остаток;
  }

  private static Положение конец(Положение откуда, List<Запись> записи) {
    return записи.isEmpty() ? откуда : записи.get(записи.size() - 1).ход().после();
  }

  /** Adds a goal's moves until a position passes a test; false if that does not come in time. */
  private boolean догнать(
      Положение откуда,
      List<Запись> остаток,
      int цель,
      @Nullable Запись образец,
      Predicate<Положение> готов) {
    int было = остаток.size();
    for (Положение сейчас = конец(откуда, остаток);
        !готов.test(сейчас);
        сейчас = конец(откуда, остаток)) {
      if (остаток.size() - было > ХОДОВ_ВПЕРЁД
          || сейчас.достигнута(цель)
          || !шагнуть(сейчас, остаток, цель, образец)) {
        return false;
      }
    }
    if (образец != null && остаток.size() > было) {
      ХодЦели ход = остаток.remove(остаток.size() - 1).ход();
      остаток.add(
          new Запись(ход, образец.пройдено(), Math.min(образец.срок(), ход.после().время())));
    }
    return true;
  }

  /** Adds one move, which may pass no time at which something is due. */
  private boolean шагнуть(Положение до, List<Запись> остаток, int цель, @Nullable Запись образец) {
    double срок = образец == null ? НИКОГДА : образец.срок();
    for (int и = 0; и < сроки.length; и++) {
      срок = до.достигнута(и) ? срок : Math.min(срок, сроки[и]);
    }
    double повторов = образец == null ? НИКОГДА : образец.пройдено() - пройдено(до, цель);
    ХодЦели ход =
        ходы.следующий(до, цель, срок + ПОЧТИ_ТАКТ * до.мир.такт(), повторов, любой -> true);
    return ход != null && остаток.add(new Запись(ход, пройдено(ход.после(), цель), НИКОГДА));
  }
}
