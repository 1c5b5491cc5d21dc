package avt.search;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.model.СчётчикРаботы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.ОценкиУзлов;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаЦены;
import avt.search.budget.БюджетнаяГраница;
import avt.search.linear.ЛинейнаяГраница;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Проход;
import avt.search.proof.Доказательство;
import avt.world.Достижимость;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every claim of the proof, and every bound alone, to an exhaustive search of random games.
 * {@code -Dgames=3000} makes the run a long one.
 */
class ЧестностьТест {
  private static final int ПЕРВАЯ = Integer.getInteger("first", 0);
  private static final int ИГР = Integer.getInteger("games", 60);
  private static final int МИРОВ = 20_000;

  private int великих;
  private int решаемых;
  private int доказано;
  private int кратчайших;
  private int границ;

  static Stream<Named<LongFunction<МалаяИгра>>> роды() {
    return Stream.of(
        Named.of("odd rules", МалаяИгра::из),
        Named.of("levels", УровневаяИгра::из),
        Named.of("chains", СлучайнаяЦепочка::из),
        Named.of("one builder", СлучайнаяЦепочка::стройка),
        Named.of("odd rules by visits", зерно -> МалаяИгра.из(зерно).сВизитами(зерно)),
        Named.of("levels by visits", зерно -> УровневаяИгра.из(зерно).сВизитами(зерно)));
  }

  @ParameterizedTest
  @MethodSource("роды")
  void ниОдноУтверждениеНеЛожно(LongFunction<МалаяИгра> род) {
    var сбои = new ArrayList<String>();
    for (int зерно = ПЕРВАЯ; зерно < ПЕРВАЯ + ИГР && сбои.size() < 4; зерно++) {
      МалаяИгра игра = род.apply(зерно);
      try {
        сверить(игра.запрос());
      } catch (Оракул.СлишкомВелика велика) {
        великих++;
      } catch (AssertionError | RuntimeException сбой) {
        сбои.add("game " + зерно + "\n" + игра + сбой + "\n" + сбой.getStackTrace()[0]);
      }
    }
    System.out.printf(
        "%d games, %d too large, %d with a plan: %d proved, %d of those shortest, %d single bounds%n",
        ИГР, великих, решаемых, доказано, кратчайших, границ);
    assertThat(сбои).isEmpty();
    assertThat(решаемых).isGreaterThan(ИГР / 2);
    assertThat(доказано).isGreaterThanOrEqualTo(решаемых * 97 / 100);
    assertThat(кратчайших).isGreaterThanOrEqualTo(доказано * 97 / 100);
    assertThat(границ).isGreaterThan(решаемых);
  }

  private void сверить(Запрос запрос) {
    Optional<Находка> верная = Оракул.решить(запрос, МИРОВ);
    Optional<Запрос> лёгкий = запрос.ослабленный();
    if (лёгкий.isPresent()) {
      верная.ifPresent(
          она ->
              честна(
                  Запросы.одним(своя -> new ОслабленноеДоказательство(лёгкий.get()), запрос, 100),
                  она,
                  запрос,
                  "the easier request"));
      return;
    }
    Сводка сводка = Запросы.одним(Доказательство::new, запрос, верная.isEmpty() ? 8 : 1000);
    if (верная.isEmpty()) {
      // A target may lie past what the oracle sees.
      assertThat(
              сводка
                  .лучшая()
                  .filter(
                      она ->
                          !она.значение().больше(Оракул.ПРЕДЕЛ_ВРЕМЕНИ)
                              || !(запрос.цельПоиска() instanceof ЦельПоиска.Скорее)))
          .isEmpty();
      return;
    }
    Находка лучшая = верная.get();
    решаемых++;
    честна(сводка, лучшая, запрос, "the proof");
    if (сводка.оптимальна()) {
      доказано++;
      boolean кратчайший = сводка.лучшая().orElseThrow().план().длина() <= лучшая.план().длина();
      кратчайших += кратчайший ? 1 : 0;
      assertThat(кратчайший || !сводка.исчерпано()).as("shorter: %s", лучшая.шаги()).isTrue();
    }
    сверитьГраницы(запрос, лучшая);
  }

  /** The proof settles so small a game before most bounds have had a turn. */
  private void сверитьГраницы(Запрос запрос, Находка лучшая) {
    var задача = new ЗадачаПоиска(запрос);
    var свойства = new СвойстваЗадачи(задача, Достижимость.из(запрос.начало()));
    var затраты = new МодельЗатрат(свойства, свойства.действия);
    var оценки =
        new ОценкиУзлов(
            new ШкалаЦены(задача, свойства), затраты, задача.наВремя, new СчётчикРаботы());
    Сводка бюджет = Запросы.одним(своя -> new БюджетнаяГраница(затраты, оценки), запрос, 30);
    Сводка линейная =
        Запросы.одним(
            своя -> new ЛинейнаяГраница(свойства, свойства.действия, оценки.шкала, оценки.работа),
            запрос,
            15);
    честна(бюджет, лучшая, запрос, "the budget");
    честна(линейная, лучшая, запрос, "the linear program");
    границ += (int) Stream.of(бюджет, линейная).filter(одна -> одна.граница().isPresent()).count();

    var проход = Проход.начать(задача, задача.модель.симулятор(true, оценки.работа));
    var заказано = new double[задача.операторов()];
    double цена = оценки.шкала.цена(лучшая.значение());
    for (Шаг шаг : лучшая.шаги()) {
      assertThat(оценки.быстро(проход, заказано))
          .as("the budget before %s of %s", шаг, лучшая.шаги())
          .isLessThanOrEqualTo(цена);
      assertThat(оценки.тщательно(проход, заказано, Double.POSITIVE_INFINITY))
          .as("the relaxed game before %s of %s", шаг, лучшая.шаги())
          .isLessThanOrEqualTo(цена);
      double единиц = шаг.единиц().примерно();
      if (шаг instanceof Шаг.Заказать заказ) {
        assertThat(проход.заказать(задача.модель.оператор(заказ.действие()), единиц)).isTrue();
        заказано[заказ.действие().номер()] += единиц;
      } else {
        for (int и = 0; и < единиц; и++) {
          проход.ждать(1, false);
        }
      }
    }
  }

  private static void честна(Сводка сводка, Находка лучшая, Запрос запрос, String чья) {
    assertThat(сводка.невозможно()).as("%s against %s", чья, лучшая.шаги()).isEmpty();
    Optional<Дробь> ложная =
        сводка.граница().filter(граница -> запрос.цельПоиска().лучше(лучшая.значение(), граница));
    assertThat(ложная).as("%s against %s by %s", чья, лучшая.значение(), лучшая.шаги()).isEmpty();
  }
}
