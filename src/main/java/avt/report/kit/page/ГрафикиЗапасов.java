package avt.report.kit.page;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A small chart for each quantity that changes, with some moments marked on its line. */
public final class ГрафикиЗапасов {
  private static final int ПРЕДЕЛ_ОТМЕТОК = 50;
  private static final int ПРЕДЕЛ_ВИДОВ = 9;

  private final ФорматИгры формат;
  private final int цвет;
  private final Map<String, List<BigDecimal>> моменты = new LinkedHashMap<>();
  private final Map<String, Integer> цвета = new LinkedHashMap<>();
  private final List<String> неОтмечены = new ArrayList<>();

  public ГрафикиЗапасов(ФорматИгры формат, int цвет) {
    this.формат = формат;
    this.цвет = цвет;
  }

  /** Marks the times at which one thing happened, unless the dots would hide the lines. */
  public void отметить(String имя, List<BigDecimal> времена) {
    if (времена.size() > ПРЕДЕЛ_ОТМЕТОК || моменты.size() == ПРЕДЕЛ_ВИДОВ) {
      неОтмечены.add(имя);
    } else {
      моменты.put(имя, времена);
      цвета.put(имя, цвет + моменты.size());
    }
  }

  public List<Фрагмент> части(Map<String, List<Аналитика.Точка>> запасы) {
    Слова слова = формат.слова();
    var графики = new ArrayList<Фрагмент>();
    var постоянные = new ArrayList<String>();
    запасы.forEach(
        (величина, ряд) -> {
          String имя = формат.надпись(величина);
          if (ряд.stream().anyMatch(её -> её.значение().compareTo(ряд.get(0).значение()) != 0)) {
            графики.add(график(имя, ряд));
          } else if (!ряд.isEmpty()) {
            постоянные.add(имя + " " + слова.число(ряд.get(0).значение()));
          }
        });
    var части = new ArrayList<Фрагмент>();
    if (!цвета.isEmpty() && !графики.isEmpty()) {
      части.add(Вёрстка.легенда(цвета));
    }
    части.add(Вёрстка.рядом(графики));
    if (!постоянные.isEmpty()) {
      части.add(Вёрстка.примечание(слова.текст("page.stocks.fixed", постоянные)));
    }
    if (!неОтмечены.isEmpty() && !графики.isEmpty()) {
      части.add(Вёрстка.примечание(слова.текст("ledger.page.unmarked", неОтмечены)));
    }
    return части;
  }

  private Фрагмент график(String имя, List<Аналитика.Точка> ряд) {
    Слова слова = формат.слова();
    String периоды = слова.текст("page.axis.periods");
    График график =
        нуженЛогарифм(ряд)
            ? new График(периоды, слова.текст("page.axis.log", имя)).логарифмический()
            : new График(периоды, имя).отНуля();
    моменты.forEach(
        (что, времена) ->
            график.ряд(
                что,
                цвета.getOrDefault(что, цвет),
                График.Вид.ТОЧКИ,
                времена.stream().map(время -> наЛинии(ряд, время)).toList()));
    return график.малый().безЛегенды().ряд("", цвет, График.Вид.ЗАЛИВКА, точки(ряд)).нарисовать();
  }

  /** The line's point at a time; at a jump, the first of them. */
  private static График.Точка наЛинии(List<Аналитика.Точка> ряд, BigDecimal время) {
    int место = Iterables.indexOf(ряд, точка -> точка.время().compareTo(время) >= 0);
    if (место <= 0) {
      return new График.Точка(время, ряд.get(место == 0 ? 0 : ряд.size() - 1).значение());
    }
    Аналитика.Точка от = ряд.get(место - 1);
    Аналитика.Точка до = ряд.get(место);
    BigDecimal доля =
        время.subtract(от.время()).divide(до.время().subtract(от.время()), MathContext.DECIMAL64);
    return new График.Точка(
        время, от.значение().add(до.значение().subtract(от.значение()).multiply(доля)));
  }

  public static List<График.Точка> точки(List<Аналитика.Точка> ряд) {
    return ряд.stream().map(точка -> new График.Точка(точка.время(), точка.значение())).toList();
  }

  /** Whether most of a line would lie flat on a linear axis, as exponential growth does. */
  public static boolean нуженЛогарифм(List<Аналитика.Точка> ряд) {
    if (ряд.isEmpty() || ряд.stream().anyMatch(точка -> точка.значение().signum() < 0)) {
      return false;
    }
    var середина =
        ряд.get(0).время().add(ряд.get(ряд.size() - 1).время()).multiply(new BigDecimal("0.5"));
    var наПолпути =
        ряд.stream()
            .filter(точка -> точка.время().compareTo(середина) <= 0)
            .map(Аналитика.Точка::значение)
            .reduce(BigDecimal.ONE, BigDecimal::max);
    return ряд.stream()
        .anyMatch(точка -> точка.значение().compareTo(наПолпути.scaleByPowerOfTen(3)) > 0);
  }
}
