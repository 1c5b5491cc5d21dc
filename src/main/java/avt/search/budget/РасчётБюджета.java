package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Операция;
import avt.model.Интервалы;
import avt.model.Терм;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаВремени;
import avt.search.budget.КриваяДохода.Точка;
import avt.search.budget.Мажоранта.Слагаемое;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One budget bound, for some weightings of the currencies. Time goes in stretches. In each, the
 * income is the best that the earnings at its end could have bought, whatever was bought before;
 * and so is the rate of every growing quantity that the request reads.
 */
final class РасчётБюджета {
  /** How finely to work: about so many stretches, and at most so many boxes for a knapsack. */
  record Точность(int участков, int ветвей) {}

  final Бюджет бюджет;

  /** Each has the total at its position. */
  final List<Бюджет.Деньги> деньги;

  final КриваяДохода кривая = new КриваяДохода();

  /** The growing quantities that are followed; their totals come after those of the money. */
  final int[] растущие;

  private final СвойстваЗадачи свойства;
  private final ШкалаВремени шкала;
  private final Уровни уровни;
  private final Точность точность;
  private final Терм цель;
  private final List<List<Слагаемое>> условия = new ArrayList<>();
  private final List<Накопления> накопления;

  /** For each total, the sums of which the greatest is its rate. */
  private final List<List<List<Слагаемое>>> доходы = new ArrayList<>();

  private final Интервалы общие;
  private final Интервалы ворота;

  /** The most units of each action; none while its condition cannot yet have held. */
  private final int[] наибольшие;

  private final double[] скорости;

  /** The time that the whole is expected to take; 0 if that is not known. */
  private final double срок;

  /** The step before which the target's condition cannot hold, once that is known. */
  private double доЦели = Double.NaN;

  private boolean конечен = true;

  РасчётБюджета(Бюджет бюджет, List<Бюджет.Деньги> деньги, Точность точность, double срок) {
    this.бюджет = бюджет;
    this.деньги = деньги;
    this.точность = точность;
    this.срок = срок;
    свойства = бюджет.свойства;
    шкала = свойства.шкала;
    уровни = бюджет.уровни;
    цель = свойства.задача.цель.терм();
    общие = свойства.пределы();
    ворота = свойства.пределы();
    наибольшие = new int[бюджет.пределы.length];
    растущие = растущие();
    деньги.forEach(одни -> доходы.add(одни.доходы));
    IntStream.of(растущие).forEach(что -> доходы.add(List.of(скорость(что))));
    скорости = new double[доходы.size()];
    double[] итоги =
        DoubleStream.concat(
                деньги.stream().mapToDouble(одни -> одни.начало),
                IntStream.of(растущие).mapToDouble(бюджет::запас))
            .toArray();
    кривая.точки.add(new Точка(0, итоги, 0, 0));
    разобрать(цель);
    boolean сОстатком =
        !свойства.задача.наВремя && IntStream.of(цель.ячейки).anyMatch(this::валюта);
    накопления =
        деньги.stream()
            .map(
                одни ->
                    new Накопления(
                        бюджет,
                        одни,
                        сумма -> доходКогдаУгодно(одни, сумма),
                        2.0 / точность.участков,
                        сОстатком))
            .toList();
  }

  private boolean валюта(int ячейка) {
    return деньги.stream().anyMatch(одни -> одни.веса[ячейка] > 0);
  }

  private List<Слагаемое> скорость(int величина) {
    return List.of(new Слагаемое(бюджет.скорость(величина), 1));
  }

  /** Those that the target or a followed rate reads, and those that cost nothing more to follow. */
  private int[] растущие() {
    var термы = new ArrayList<>(List.of(цель));
    деньги.forEach(одни -> одни.доходы.get(0).forEach(одно -> термы.add(одно.терм())));
    var растущие = new ArrayList<Integer>();
    for (int было = -1; было != растущие.size(); ) {
      было = растущие.size();
      for (int что : свойства.производится.stream().toArray()) {
        boolean даром = деньги.stream().anyMatch(одни -> одни.доходы.get(0).equals(скорость(что)));
        if (!валюта(что)
            && !свойства.задаётся.get(что)
            && !растущие.contains(что)
            && (даром || термы.stream().anyMatch(терм -> терм.читает(что)))) {
          растущие.add(что);
          термы.add(бюджет.скорость(что));
        }
      }
    }
    return растущие.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Takes the comparisons that a target consists of as sums that must not be negative. */
  private void разобрать(Терм терм) {
    if (терм.это(Операция.И)) {
      разобрать(терм.части[0]);
      разобрать(терм.части[1]);
    } else if (терм.это(Операция.НЕ_МЕНЬШЕ) || терм.это(Операция.МЕНЬШЕ)) {
      int знак = терм.это(Операция.МЕНЬШЕ) ? -1 : 1;
      условия.add(List.of(new Слагаемое(терм.части[0], знак), new Слагаемое(терм.части[1], -знак)));
    }
  }

  /** Whether what can happen depends on the totals alone, and not on the time or on delays. */
  boolean автономен() {
    int время = свойства.модель.величин;
    return шкала.поТактам
        && !шкала.сЗаходами()
        && свойства.доставляется.isEmpty()
        && !цель.читает(время)
        && Arrays.stream(свойства.модель.притоки)
            .noneMatch(приток -> приток.скорость().читает(время))
        && Arrays.stream(уровни.действия).noneMatch(одно -> поЧасам(одно.оператор.требует));
  }

  /** Whether the income has had a bound all the way. */
  boolean конечен() {
    return конечен;
  }

  private boolean поЧасам(@Nullable Терм условие) {
    return условие != null && условие.читает(свойства.модель.величин);
  }

  /** Follows one more stretch; false once there is no need, or no way. */
  boolean шагнуть() {
    Точка от = кривая.последняя();
    if (от.время() >= шкала.конец
        || кривая.точки.size() > 40 * точность.участков
        || (!Double.isNaN(доЦели) && накопления.stream().allMatch(Накопления::оплачены))) {
      return false;
    }
    double обычно = Math.max(срок, 2 * от.время()) / точность.участков;
    обычно = шкала.поТактам ? Math.ceil(Math.max(1, обычно)) : Math.max(обычно, 1e-3);
    double конец = Math.min(шкала.конец, от.время() + 4 * обычно / (автономен() ? 1 : 4));
    double заход = шкала.заход(от.время());
    double следующий = заход > от.время() ? заход : шкала.заход(от.время() + 1);
    boolean закрыто =
        заход > от.время() || (шкала.междуЗаходами() > 1 && следующий - заход >= обычно / 2);
    конец = закрыто ? Math.min(шкала.конец, следующий) : конец;
    double[] уровниДо = пробные(от.итоги(), закрыто ? конец - от.время() : обычно);
    if (шкала.поТактам && !закрыто && от.итоги()[0] + 2 * скорости[0] >= уровниДо[0]) {
      // One tick reads its rates before it begins.
      конец = от.время() + 1;
      уровниДо = от.итоги();
    }
    double чтение = шкала.поТактам ? конец - 1 : конец;
    double заказ = заход > от.время() ? от.заказ() : закрыто ? заход : чтение;
    заказ = открыть(уровниДо, от.время(), чтение) ? заказ : от.заказ();
    выставить(уровниДо, от.время(), чтение);
    double шагов = скорости(от, уровниДо, чтение, заказ, конец - от.время());
    var итоги = new double[скорости.length];
    Arrays.setAll(итоги, и -> (от.итоги()[и] + скорости[и] * шагов) * (1 + 1e-15));
    конечен = DoubleStream.of(итоги).limit(деньги.size()).sum() < 1e300;
    if (!конечен || !(от.время() + шагов < 1e15 && шагов > 0)) {
      return false;
    }
    double время = шагов == конец - от.время() ? конец : от.время() + шагов;
    кривая.точки.add(new Точка(время, итоги, уровниДо[0], Math.min(заказ, время)));
    for (int и = 0; и < деньги.size(); и++) {
      накопления.get(и).пройти(от.время(), шагов, от.итоги()[и], итоги[и], шкала.поТактам);
      бюджет.работа.учесть(3000 + 6L * накопления.get(и).долей());
    }
    if (свойства.задача.наВремя && Double.isNaN(доЦели) && возможна(время)) {
      доЦели = доЦели(от.время(), время);
    }
    return true;
  }

  /** The levels that a stretch may go to: a long one only where it adds little to the totals. */
  private double[] пробные(double[] итоги, double шагов) {
    var пробные = new double[итоги.length];
    for (int и = 0; и < итоги.length; и++) {
      double рост = Math.sqrt(8.0 / точность.участков * итоги[и]) * Math.sqrt(скорости[и] * шагов);
      пробные[и] = итоги[и] + Math.min(рост, итоги[и]) + (шкала.поТактам ? 0 : 1);
    }
    return пробные;
  }

  /**
   * Works out the rates of a stretch, and returns the steps, up to so many, for which they hold.
   */
  private double скорости(
      Точка от, double[] уровниДо, double чтение, double заказ, double неДольше) {
    var известные = new HashMap<List<Слагаемое>, Double>();
    boolean сПробой = false;
    for (int и = 0; и < скорости.length; и++) {
      скорости[и] = 0;
      for (var сумма : доходы.get(и)) {
        double куплено = Math.min(заказ, чтение - бюджет.задержка(бюджет.рюкзак(сумма).действия));
        double[] запасы = куплено > от.время() ? уровниДо : кривая.итоги(куплено);
        сПробой |= куплено > от.время() || сумма.stream().anyMatch(одно -> одно.терм().движется);
        double своя = известные.computeIfAbsent(сумма, новая -> решить(сумма, запасы, чтение));
        скорости[и] = Math.max(скорости[и], своя * шкала.шаг * (1 + 1e-12));
      }
    }
    double шагов = неДольше;
    for (int и = 0; и < скорости.length && сПробой; и++) {
      double свои = (уровниДо[и] - от.итоги()[и]) / скорости[и] * (1 - 1e-12);
      свои = шкала.поТактам ? Math.floor(свои) + 1 : свои;
      шагов = свои < шагов ? свои : шагов;
    }
    return шагов;
  }

  /**
   * Opens the actions whose conditions may hold in a stretch; false if none can be ordered in it.
   */
  private boolean открыть(double[] итоги, double от, double до) {
    for (int и = 0; и < растущие.length; и++) {
      if (!бюджет.затраты.пополняется(растущие[и])) {
        ворота.верх[растущие[и]] = Math.floor(итоги[деньги.size() + и]);
      }
    }
    время(ворота, от, до);
    boolean открыто = false;
    for (int и = 0; и < наибольшие.length; и++) {
      Терм требует = уровни.действия[и].оператор.требует;
      boolean можно =
          (наибольшие[и] > 0 && !поЧасам(требует)) || требует == null || ворота.возможно(требует);
      наибольшие[и] = можно || стоит(и) ? бюджет.пределы[и] : наибольшие[и];
      открыто |= можно || !поЧасам(требует);
    }
    return открыто;
  }

  private boolean стоит(int действие) {
    return бюджет.затраты.стоит(уровни.действия[действие], бюджет.затраты.начало) > 0;
  }

  private void время(Интервалы куда, double от, double до) {
    куда.низ[свойства.модель.величин] = шкала.время(от) * (1 - 1e-13);
    куда.верх[свойства.модель.величин] = шкала.время(до);
  }

  /** Sets what the knapsacks take as given: the totals, the time, and the money in hand. */
  private void выставить(double[] итоги, double от, double до) {
    выставить(итоги, итоги, от, до);
  }

  private void выставить(double[] итоги, double[] вРуках, double от, double до) {
    свойства.производится.stream().forEach(что -> уровни.верхняяОснова[что] = НИКОГДА);
    for (int и = 0; и < растущие.length; и++) {
      уровни.верхняяОснова[растущие[и]] = итоги[деньги.size() + и];
    }
    for (int что : бюджет.валюты) {
      уровни.пределы.верх[что] = общие.верх[что];
      for (int и = 0; и < деньги.size(); и++) {
        double всего = итоги[и] / деньги.get(и).веса[что] * (1 + 1e-13);
        double есть = вРуках[и] / деньги.get(и).веса[что] * (1 + 1e-13);
        уровни.верхняяОснова[что] =
            всего < уровни.верхняяОснова[что] ? всего : уровни.верхняяОснова[что];
        уровни.пределы.верх[что] =
            есть < уровни.пределы.верх[что] ? есть : уровни.пределы.верх[что];
      }
    }
    время(уровни.пределы, от, до);
  }

  private double решить(List<Слагаемое> сумма, double[] запасы, double шагов) {
    Рюкзак рюкзак = бюджет.рюкзак(сумма);
    var ресурсы = new ArrayList<Ресурс>();
    for (Бюджет.Деньги одни : деньги) {
      одни.ресурс.запас = запасы[ресурсы.size()];
      ресурсы.add(одни.ресурс);
    }
    ресурсы.addAll(бюджет.очереди(рюкзак.действия, шагов));
    return рюкзак.решить(наибольшие, ресурсы, 1.0 / точность.участков, точность.ветвей);
  }

  /** The most that a step brings after a sum has been invested, however late it is. */
  private double доходКогдаУгодно(Бюджет.Деньги одни, double вложено) {
    var итоги = new double[скорости.length];
    Arrays.fill(итоги, НИКОГДА);
    выставить(итоги, 0, шкала.конец);
    одни.ресурс.запас = вложено;
    double доход = 0;
    for (var сумма : одни.доходы) {
      Рюкзак рюкзак = бюджет.рюкзак(сумма);
      доход =
          Math.max(
              доход,
              рюкзак.решить(
                  бюджет.пределы, List.of(одни.ресурс), 1.0 / точность.участков, точность.ветвей));
    }
    return доход * шкала.шаг * (1 + 1e-12);
  }

  /** The most that a sum can be at a step of the curve, or at its end with what can be saved. */
  private double наибольшее(List<Слагаемое> сумма, double время, boolean вКонце) {
    double[] итоги = кривая.итоги(время);
    double[] вРуках = итоги.clone();
    for (int и = 0; вКонце && и < деньги.size(); и++) {
      вРуках[и] = Math.min(итоги[и], накопления.get(и).остаток() * (1 + 1e-12));
    }
    // Where time is not counted in ticks, the last tick is some way before the horizon.
    выставить(итоги, вРуках, шкала.поТактам && !свойства.задача.наВремя ? время : 0, время);
    double куплено = Math.max(0, время - бюджет.задержка(бюджет.рюкзак(сумма).действия));
    if (!открыть(итоги, куплено, куплено) || шкала.заход(куплено) > куплено) {
      куплено = Math.min(куплено, кривая.точки.get(кривая.место(куплено)).заказ());
    }
    return решить(сумма, кривая.итоги(куплено), время);
  }

  /** Whether the target's condition may hold by a step of the curve. */
  private boolean возможна(double время) {
    return IntStream.range(0, деньги.size())
            .allMatch(и -> кривая.итог(и, время) >= накопления.get(и).всего)
        && условия.stream().allMatch(сумма -> наибольшее(сумма, время, false) >= 0);
  }

  private double доЦели(double от, double до) {
    if (от == 0 && возможна(0)) {
      return 0;
    }
    double рано = от;
    double пора = до;
    for (int и = 0; и < 20 && пора - рано > (шкала.поТактам ? 1 : 0); и++) {
      double середина = шкала.поТактам ? Math.floor(рано / 2 + пора / 2) : рано / 2 + пора / 2;
      boolean да = возможна(середина);
      пора = да ? середина : пора;
      рано = да ? рано : середина;
    }
    return шкала.поТактам ? рано + 1 : рано;
  }

  /** The step before which the target is not met, even if all money is invested. */
  double доЦели() {
    return Double.isNaN(доЦели) ? кривая.последняя().время() : доЦели;
  }

  /** The most that the formula can be at a step of the curve. */
  double значение(double время, boolean вКонце) {
    return наибольшее(List.of(new Слагаемое(цель, 1)), время, вКонце);
  }

  /** A cost that no plan beats, once the stretches are over. */
  double цена() {
    int шагов = свойства.задача.пределШагов;
    boolean редко = однороден() && РедкиеЗаказы.работа(кривая, шагов) < 200_000_000L;
    бюджет.работа.учесть(редко ? РедкиеЗаказы.работа(кривая, шагов) : 0);
    if (свойства.задача.наВремя) {
      double цена =
          накопления.stream().mapToDouble(одни -> одни.оценка).reduce(доЦели(), Math::max);
      return редко && доЦели() > 1
          ? Math.max(
              цена,
              new РедкиеЗаказы(кривая, шагов).доУровня(кривая.итог(0, доЦели() - 1) * (1 - 1e-9)))
          : цена;
    }
    if (кривая.последняя().время() < шкала.конец || шкала.конец < 0) {
      return -НИКОГДА;
    }
    double время =
        редко
            ? кривая.когда(0, new РедкиеЗаказы(кривая, шагов).кШагу(шкала.конец)) * (1 + 1e-9)
            : НИКОГДА;
    return -значение(Math.min(шкала.конец, Math.ceil(время)), true);
  }

  /** Whether all the totals grow as one, at a rate that only orders change. */
  private boolean однороден() {
    return автономен()
        && кривая.точки.size() > 1
        && доходы.get(0).get(0).stream().noneMatch(одно -> одно.терм().движется)
        && доходы.stream().allMatch(доходы.get(0)::equals);
  }
}
