package avt.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Пробы;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Отлучки;
import avt.world.Расписание;
import avt.world.Шаг;
import avt.ИграСТаймерами;
import avt.Игры;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The exact simulator is the reference. */
class БыстрыйМирТест {
  private static final String РАСТУЩИЕ =
      """
      clock: {period: 1s, ticks_per_period: 3}
      start: {a: 2, b: 90, c: 0, n: 4}
      define: {row: [3, 0, 7, 2], mix(x): x * n - a}
      production: {a: {rate: 2.5}, b: {rate: -1.3}, c: {rate: 0.4, cap: 9}}
      actions: {buy: {cost: {a: 1}, gain: {n: 1}}}
      """;

  private static Симулятор быстрый(Мир начало, Расписание расписание, Формула... формулы) {
    var все = new ArrayList<>(List.of(формулы));
    начало
        .игра()
        .величины()
        .forEach(величина -> все.add(Запросы.формула(начало.игра(), величина.имя())));
    начало
        .игра()
        .дополнения()
        .показатели()
        .forEach(он -> все.add(Запросы.формула(начало.игра(), он.запись())));
    return new МодельИгры(начало, расписание, начало.игра().действия(), все, Optional.empty())
        .симулятор(false, new СчётчикРаботы());
  }

  /** Exactly while the stocks are small, and otherwise to within the rounding of doubles. */
  private static void сверить(Симулятор быстрый, Мир точный, Расписание расписание, Object игра) {
    double наибольшее = Arrays.stream(быстрый.ячейки(), 0, быстрый.модель.величин).max().orElse(0);
    for (int и = 0; и < быстрый.модель.переменные.length; и++) {
      if (быстрый.модель.переменные[и].жребий()) {
        continue;
      }
      double верно = точный.значение(быстрый.модель.переменные[и]).примерно();
      assertThat(быстрый.ячейки()[и])
          .as("%s at %s in %s", быстрый.модель.переменные[и].имя(), точный.время(), игра)
          .isCloseTo(верно, within(наибольшее < 1e8 ? 1e-6 : 1e-8 * наибольшее));
    }
    assertThat(быстрый.открыто()).as("%s", игра).isEqualTo(расписание.открыто(точный));
  }

  /** Tries random orders, and waits as long as the fast world says that each one must. */
  private static int пройти(Мир начало, Расписание расписание, long зерно, int шагов, Object игра) {
    var случай = new SplittableRandom(зерно);
    Симулятор быстрый = быстрый(начало, расписание);
    assertThat(быстрый).isInstanceOf(БыстрыйМир.class);
    List<Действие> действия = начало.игра().действия();
    Мир точный = начало;
    int заказов = 0;
    for (int и = 0; и < шагов; и++) {
      Действие действие = действия.get(случай.nextInt(действия.size()));
      int единиц = действие.поштучно() ? 1 : 1 + случай.nextInt(4) / 3;
      var заказ = new Шаг.Заказать(действие, Дробь.из(единиц));
      double тактов = быстрый.доЗаказа(быстрый.модель.оператор(действие), единиц);
      Optional<Мир> после = Пробы.после(точный, заказ);
      assertThat(тактов == 0 || после.isEmpty()).as("%s in %s", действие, игра).isTrue();
      if (тактов == 0 && быстрый.открыто()) {
        assertThat(быстрый.заказать(быстрый.модель.оператор(действие), единиц))
            .as("%s in %s", действие, игра)
            .isEqualTo(после.isPresent());
        заказов += после.isPresent() ? 1 : 0;
        точный = после.orElse(точный);
      } else {
        double предел = Math.min(Math.max(1, тактов), 1 + случай.nextInt(шагов * шагов / 50));
        double прошло = быстрый.ждать(быстрый.доЗахода(предел), false);
        if (прошло > 1 && прошло <= тактов) {
          Мир раньше = точный.после(new Шаг.Подождать(Арифметика.точно(прошло - 1))).orElseThrow();
          assertThat(Пробы.после(раньше, заказ)).as("%s is late in %s", действие, игра).isEmpty();
        }
        if (прошло == 0) {
          assertThat(Пробы.после(точный, new Шаг.Подождать(Дробь.ОДИН))).as("%s", игра).isEmpty();
          return заказов;
        }
        точный = точный.после(new Шаг.Подождать(Арифметика.точно(прошло))).orElseThrow();
      }
      сверить(быстрый, точный, расписание, игра);
    }
    return заказов;
  }

  @Test
  void совпадаетСТочнымНаСлучайныхИграх() {
    int заказов = 0;
    for (int зерно = 0; зерно < 500; зерно++) {
      МалаяИгра игра = МалаяИгра.из(зерно);
      Запрос запрос = игра.запрос();
      заказов += пройти(запрос.начало(), запрос.расписание(), зерно, 16, игра);
    }
    assertThat(заказов).isGreaterThan(1000);
  }

  /** Also on forecasts with and without random events, and with the game closed. */
  @Test
  void совпадаетСТочнымПриСобытиях() {
    int заказов = 0;
    for (int зерно = 0; зерно < Integer.getInteger("games", 300); зерно++) {
      String текст = ИграСТаймерами.текст(зерно);
      Мир начало = Мир.нулевой(Игры.игра(текст));
      начало = зерно % 2 == 0 ? начало.прогноз() : начало.среднийПрогноз(null);
      var заходы = new Заходы(Дробь.НОЛЬ, Дробь.из(7, 2), Optional.empty());
      заказов +=
          зерно % 3 == 0
              ? пройти(
                  начало.сОтлучками(new Отлучки.МеждуЗаходами(заходы)), заходы, зерно, 40, текст)
              : пройти(начало, Расписание.ВСЕГДА, зерно, 40, текст);
    }
    assertThat(заказов).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource({
    "bench/games/adcap-lumps.yaml, 0",
    "bench/games/ogame.yaml, 0",
    "bench/games/ogame.yaml, 6",
    "bench/games/ogame-visits.yaml, 0",
    "bench/games/travian.yaml, 0",
    "bench/games/bw-zerg.yaml, 0",
    "bench/games/cookie.yaml, 300",
    "bench/games/adcap-angels.yaml, 0",
    "bench/games/kittens-seasons.yaml, 0",
    "bench/games/stronghold.yaml, 0",
    "bench/games/ironworks.yaml, 0",
    "bench/games/tiers.yaml, 0",
    "scenarios/colony.yaml, 1"
  })
  void совпадаетСТочнымНаНастоящихИграх(String файл, int интервал) {
    Расписание расписание =
        интервал == 0
            ? Расписание.ВСЕГДА
            : new Заходы(Дробь.НОЛЬ, Дробь.из(интервал), Optional.empty());
    assertThat(пройти(Мир.нулевой(Запросы.файл(файл)), расписание, 1, 400, файл)).isPositive();
  }

  @Test
  void платитЦеныБольшеМашинныхЦелых() {
    String текст =
        """
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, mines: 1}
        production: {gold: {rate: 1e19 * 7^mines}}
        actions: {dig: {cost: {gold: 3.3e20 * 7.1^mines}, gain: {mines: 1}}}
        """;
    assertThat(пройти(Мир.нулевой(Игры.игра(текст)), Расписание.ВСЕГДА, 1, 60, текст))
        .isGreaterThan(10);
  }

  private static String формула(SplittableRandom случай, int глубина) {
    List<String> листья = List.of("a", "b", "c", "n", "time", "2", "0.3", "7", "25", "mix(b)");
    List<String> узлы =
        List.of(
            "(%s + %s)",
            "(%s - %s - 1)",
            "(%s * %s)",
            "(%s / (1 + n) + %s)",
            "(%s >= %s)",
            "(%s > %s)",
            "(%s <= %s)",
            "(%s == %s)",
            "(%s and %s)",
            "(%s or (not %s))",
            "min(%s, %s)",
            "max(%s, %s, 3)",
            "floor(%s / 4)",
            "ceil(-%s / 3)",
            "mod(%s, 5)",
            "root(max(0, %s), 2)",
            "floor(sqrt(max(0, %s)))",
            "floor(ln(max(1, %s)))",
            "(%s)^2",
            "if(%s > 3, %s, c)",
            "row(mod(floor(%s / 6), 4))");
    return глубина == 0
        ? листья.get(случай.nextInt(листья.size()))
        : узлы.get(случай.nextInt(узлы.size()))
            .formatted(формула(случай, глубина - 1), формула(случай, случай.nextInt(глубина)));
  }

  /** The promised ticks are checked one by one. */
  @Test
  void формулаНеМеняетсяРаньшеОбещанного() {
    Действительность игра = Игры.игра(РАСТУЩИЕ);
    var случай = new SplittableRandom(1);
    int скачков = 0;
    for (int и = 0; и < 400; и++) {
      Формула формула = Запросы.формула(игра, формула(случай, 1 + случай.nextInt(3)));
      Мир точный = Мир.нулевой(игра);
      Симулятор быстрый = быстрый(точный, Расписание.ВСЕГДА, формула);
      Терм терм = быстрый.модель.выкладки().get(0).терм();
      for (int такт = 0; такт < 240; ) {
        Дробь было = формула.значение(точный);
        assertThat(терм.значение(быстрый.ячейки()))
            .as("%s at tick %d", формула, такт)
            .isCloseTo(было.примерно(), within(1e-9 * (1 + Math.abs(было.примерно()))));
        double тактов = Math.min(240, ВремяВыхода.перемена(быстрый, терм));
        скачков += тактов > 1 ? 1 : 0;
        for (int прошло = 0; прошло < тактов; прошло++, такт++) {
          assertThat(формула.значение(точный)).as("%s at tick %d", формула, такт).isEqualTo(было);
          точный = точный.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow();
        }
        быстрый.ждать(тактов, false);
      }
    }
    assertThat(скачков).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"a / c", "row(n)", "row(a / 4)", "mod(a, c)", "ln(c)", "root(-a, 2)", "a^(n / 8)"})
  void неДаётЗначенияТамЖеГдеТочный(String текст) {
    Действительность игра = Игры.игра(РАСТУЩИЕ);
    Формула формула = Запросы.формула(игра, текст);
    assertThrows(Отказ.class, () -> формула.значение(Мир.нулевой(игра)));
    Симулятор быстрый = быстрый(Мир.нулевой(игра), Расписание.ВСЕГДА, формула);
    assertThat(быстрый.модель.выкладки().get(0).терм().значение(быстрый.ячейки())).isNaN();
  }

  @Test
  void шагНичегоНеВыделяет() {
    Действительность игра = Запросы.файл("bench/games/ogame.yaml");
    Симулятор начало = быстрый(Мир.нулевой(игра), Расписание.ВСЕГДА);
    Симулятор мир = начало.заготовка();
    Оператор[] операторы = начало.модель.операторы;
    var потоки = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long выделено = 0;
    for (int круг = 0; круг < 2; круг++) {
      выделено = -потоки.getCurrentThreadAllocatedBytes();
      for (int и = 0; и < 20_000; и++) {
        if (и % 200 == 0) {
          мир.стать(начало);
        }
        Оператор оператор = операторы[и / 3 % 4];
        if (!мир.заказать(оператор, 1)) {
          мир.ждать(мир.доЗаказа(оператор, 1), false);
        }
      }
      выделено += потоки.getCurrentThreadAllocatedBytes();
    }
    assertThat(мир.ячейки()[игра.величины().size()]).isPositive();
    assertThat(выделено).isLessThan(20_000);
  }
}
