package avt.search.improve;

import avt.model.СчётчикРаботы;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Решение;
import avt.search.orders.СписокЗаказов;
import java.util.SplittableRandom;

/**
 * Simulated annealing on a list of orders. Prices are logarithms, so a temperature is a share of
 * the value. The loss that a try may bring is drawn before it is played, which lets a hopeless try
 * be given up early. Steps over the limit are allowed on the way, at a rising price. For one
 * thread.
 */
public final class Отжиг {
  /** The temperature while the list does not meet the request. */
  private static final double ЖАР_БЕЗ_ПЛАНА = 0.01;

  /** What entries are charged, in temperatures, so that those that do nothing do not pile up. */
  private static final double ЗА_ПУНКТ = 0.1;

  private static final double ЗА_ОСОБЫЙ = 2;

  /** What a step costs while a list is shortened: less than any difference of value. */
  private static final double ЗА_ШАГ = 1e-11;

  /** The share of a cooling after which it counts as cold. */
  private static final double ОСТЫЛ = 0.7;

  private final ЗадачаПоиска задача;
  private final Оценщик оценщик;
  private final СчётчикРаботы работа;
  private final SplittableRandom случай;
  private final Правка правка;
  private final ВыборОкрестности выбор;

  private Решение лучшее = Решение.НИКАКОЕ;
  private Решение конечное = Решение.НИКАКОЕ;
  private boolean сокращает;
  private long начат;
  private long длительность;
  private double жар;
  private double охлаждение;
  private double начальныйВес;
  private long проб;
  private double температура;
  private double вес;
  private double заЛишнийШаг = 1e-4;

  private Оценщик.Исход текущий;
  private double сложность;

  public Отжиг(Оценщик оценщик, SplittableRandom случай) {
    this.оценщик = оценщик;
    this.случай = случай;
    задача = оценщик.задача;
    работа = оценщик.исполнитель.работа;
    правка = new Правка(оценщик, случай);
    выбор = new ВыборОкрестности(задача, случай);
    текущий = оценщик.исход();
  }

  /**
   * Starts a cooling from the list that the evaluator holds.
   *
   * @param первая the temperature that it starts at
   * @param весЗапаса what money left at the horizon is worth; it fades as the cooling ends
   */
  public void начать(
      Решение откуда, double первая, double последняя, long работы, double весЗапаса) {
    лучшее = откуда;
    конечное = Решение.НИКАКОЕ;
    начат = работа.сделано();
    длительность = работы;
    жар = первая;
    охлаждение = последняя / первая;
    начальныйВес = весЗапаса;
    сокращает = false;
    заЛишнийШаг = первая > 100 * последняя ? Math.min(заЛишнийШаг, первая / 10) : заЛишнийШаг;
    запомнить();
    пересмотреть();
  }

  /** Starts a cooling in which the value is kept, and only the steps count. */
  public void сокращать(Решение откуда, long работы) {
    начать(откуда, ЗА_ШАГ / 2, ЗА_ШАГ / 10, работы, 0);
    сокращает = true;
  }

  /** The best list of this cooling. */
  public Решение лучшее() {
    return лучшее;
  }

  /** The best list that it held once it was cold, which may be worse than its start. */
  public Решение конечное() {
    return конечное;
  }

  /** Makes one try; false once the cooling is over. */
  public boolean шагнуть() {
    long было = работа.сделано();
    if (++проб % (проб < 4096 ? 16 : 256) == 0) {
      пересмотреть();
    }
    правка.начать();
    Окрестность вид = выбор.выбрать();
    вид.применить(правка);
    boolean одна = true;
    while (правка.шанс(4)) {
      выбор.выбрать().применить(правка);
      одна = false;
    }
    работа.учесть(200);
    double выигрыш = правка.отличается() ? попробовать() : 0;
    if (одна) {
      выбор.учесть(вид, выигрыш / температура, работа.сделано() - было);
    }
    if (доля() > ОСТЫЛ && текущий.полнаяЦена() < конечное.цена()) {
      конечное = new Решение(оценщик.список.пункты(), текущий.полнаяЦена(), текущий.шагов());
    }
    return доля() < 1;
  }

  private double доля() {
    return Math.min(1, (double) (работа.сделано() - начат) / длительность);
  }

  private void пересмотреть() {
    температура =
        текущий.цена() < Решение.НЕГОДНО ? жар * Math.pow(охлаждение, доля()) : ЖАР_БЕЗ_ПЛАНА;
    вес = начальныйВес * (1 - 0.8 * Math.max(0, 3 * доля() - 2));
    заЛишнийШаг *= текущий.лишнихШагов() > 0 ? 1.1 : 0.95;
    заЛишнийШаг = Math.max(1e-7, Math.min(10, заЛишнийШаг));
    выбор.пересмотреть();
  }

  private void запомнить() {
    текущий = оценщик.исход();
    сложность = сложность(оценщик.список);
  }

  private double сложность(СписокЗаказов список) {
    return сокращает ? 0 : ЗА_ПУНКТ * список.длина() + ЗА_ОСОБЫЙ * список.особых(!задача.тесно());
  }

  private double цена(Оценщик.Исход исход) {
    return (сокращает ? исход.цена() + ЗА_ШАГ * исход.шагов() : исход.гладкаяЦена(вес))
        + заЛишнийШаг * исход.лишнихШагов();
  }

  /** Plays the changed list, takes it or not, and returns what that gained. */
  private double попробовать() {
    double допуск = -температура * Math.log(случай.nextDouble());
    double прежняя = цена(текущий);
    double крайняя = прежняя + допуск + температура * сложность;
    double наименьшая = Math.min(сложность, ЗА_ПУНКТ * правка.длина()) - 1;
    double время = задача.время(крайняя - температура * наименьшая);
    double длина = (задача.наВремя ? время : задача.горизонт) - задача.начало;
    var проба =
        new Оценщик.Проба(
            правка.список,
            правка.от,
            правка.перестановка && прежняя < Решение.НЕГОДНО ? правка.до : Integer.MAX_VALUE,
            допуск * длина,
            Math.min(время + оценщик.снимок(правка.длина()).мир.такт(), Double.MAX_VALUE),
            !правка.шанс(7));
    if (!оценщик.сыграть(проба)) {
      return 0;
    }
    Оценщик.Исход исход = оценщик.исход();
    if (лучшее.хуже(исход.полнаяЦена(), исход.шагов())) {
      лучшее = оценщик.решение();
    }
    if (!(цена(исход) + температура * сложность(оценщик.исполнитель.выход) <= крайняя)) {
      return 0;
    }
    оценщик.принять();
    запомнить();
    return прежняя - цена(текущий);
  }
}
