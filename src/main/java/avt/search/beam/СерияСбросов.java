package avt.search.beam;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Исполнитель;
import avt.search.orders.Оценщик;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import java.util.ArrayList;
import java.util.List;

/**
 * The payback rule for resets, which no single move can show: a reset only loses until the next run
 * has been played. Every run buys in the order of one list that has no resets, and ends where its
 * reset multiplies the starting income fastest.
 */
public final class СерияСбросов {
  private static final int ПРЕДЕЛ_СБРОСОВ = 40;
  private static final int ПУНКТОВ_НА_ПРОБУ = 8;

  /** A run's last wait makes the reward so many times larger. */
  private static final double ВЫДЕРЖКА = 1.3;

  private final ЗадачаПоиска задача;
  private final Исполнитель исполнитель;
  private final Оценщик оценщик;
  private final Проход проход;
  private final Оператор сброс;
  private final List<Пункт> образец;
  private final List<Пункт> начало = new ArrayList<>();
  private Проход старт;

  private СерияСбросов(Оценщик оценщик, Оператор сброс, List<Пункт> образец) {
    this.оценщик = оценщик;
    this.сброс = сброс;
    this.образец = образец;
    задача = оценщик.задача;
    исполнитель = оценщик.исполнитель;
    проход = исполнитель.проход;
    старт = оценщик.снимок(0).копия();
  }

  /** For each kind of reset, the list with the number of them that turns out best. */
  public static List<List<Пункт>> построить(Оценщик оценщик, List<Пункт> образец) {
    return оценщик.задача.полезные.stream()
        .filter(оценщик.задача.модель.зависимости()::сброс)
        .map(сброс -> new СерияСбросов(оценщик, сброс, образец).построить())
        .toList();
  }

  private List<Пункт> построить() {
    List<Пункт> лучший = образец;
    double лучшаяЦена = НИКОГДА;
    for (int сбросов = 0, впустую = 0;
        сбросов < ПРЕДЕЛ_СБРОСОВ && впустую < 2 && продлить();
        сбросов++) {
      впустую++;
      проход.стать(старт);
      var проба = проход.копия();
      double крайнее = задача.время(лучшаяЦена);
      int длина = -1;
      for (int и = 0;
          и <= образец.size() && !проба.достигнуто() && проход.мир.время() < крайнее;
          и++) {
        исполнитель.ограничить(НИКОГДА, оценщик.отпущено());
        if (и % ПУНКТОВ_НА_ПРОБУ == 0 || и == образец.size() || проход.достигнуто()) {
          проба.стать(проход);
          double цена = оценщик.завершить().цена();
          if (цена < лучшаяЦена) {
            лучшаяЦена = цена;
            длина = и;
          }
          проход.стать(проба);
        }
        исполнитель.выход.обрезать(0);
        if (и < образец.size() && !исполнитель.выполнить(образец.get(и))) {
          break;
        }
      }
      if (длина >= 0) {
        лучший = new ArrayList<>(начало);
        лучший.addAll(образец.subList(0, длина));
        впустую = 0;
      }
    }
    return лучший;
  }

  /** Adds one run and its reset; false if none multiplies the income. */
  private boolean продлить() {
    проход.стать(старт);
    var доминирование = задача.доминирование;
    double доход = доминирование.доход(проход.мир);
    double время = проход.мир.время();
    Проход проба = проход.копия();
    Проход лучший = проход.копия();
    double темп = 0;
    int длина = 0;
    Пункт пункт = задача.единица(сброс).с(Пункт.Вид.СБРОС, -ВЫДЕРЖКА);
    for (int и = 0; и < образец.size() && !проход.достигнуто(); и++) {
      исполнитель.ограничить(НИКОГДА, оценщик.отпущено());
      исполнитель.выход.обрезать(0);
      if (!исполнитель.выполнить(образец.get(и)) || (проход.мир.время() - время) * темп > 8) {
        break;
      }
      if (и % ПУНКТОВ_НА_ПРОБУ == 0 && сброс.разрешён(проход.мир.ячейки(), 1)) {
        проба.стать(проход);
        if (исполнитель.выполнить(пункт) && !проход.достигнуто()) {
          double свой =
              Math.log(доминирование.доход(проход.мир) / доход) / (проход.мир.время() - время);
          if (свой > темп && свой < НИКОГДА) {
            темп = свой;
            длина = и + 1;
            лучший.стать(проход);
          }
        }
        проход.стать(проба);
      }
    }
    начало.addAll(образец.subList(0, длина));
    начало.add(пункт);
    старт = лучший;
    return темп > 0;
  }
}
