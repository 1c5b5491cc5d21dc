package avt.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.Игры;
import avt.Модель;
import avt.ОшибкаВвода;
import avt.Повтор;
import avt.Ход;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Known answers for {@code debt}, {@code speed} and {@code cancel}. */
class ДолгТемпОтменаТест {
  private static final String ЧАСЫ = "clock: {period: 1s, ticks_per_period: 1}\n";
  private static final Path ПАПКА = Path.of("src/test/resources/rules");
  private static final Path ДВОР = ПАПКА.resolve("yard.yaml");

  private static Модель игра(String текст) {
    return Игры.модель(ЧАСЫ + текст);
  }

  private static Мир мир(String текст) {
    return Мир.нулевой(Игры.игра(ЧАСЫ + текст));
  }

  /** Steps are written "build 2, wait 3, stop". */
  private static Повтор играть(Модель модель, String план) {
    return модель.повторить(
        Stream.of(план.split(", "))
            .map(шаг -> (шаг + " 1").split(" ", -1))
            .map(слова -> Ход.из(слова[0], Long.parseLong(слова[1])))
            .toList());
  }

  private static String запасы(Модель модель, String план) {
    Повтор повтор = играть(модель, план);
    assertThat(повтор.нарушение()).isEmpty();
    повтор
        .хроника()
        .баланс()
        .forEach(
            (имя, баланс) ->
                assertThat(баланс.остаток()).isEqualTo(повтор.итог().состояние().get(имя)));
    return повтор.итог().состояние().values().toString();
  }

  private static String причина(Модель модель, String план) {
    return играть(модель, план).нарушение().orElseThrow().причины().get(0).текст(Locale.ENGLISH);
  }

  private static double прибытие(Модель модель, String план) {
    return играть(модель, план).итог().план().get(0).конец().doubleValue();
  }

  @Test
  void долгГаситсяДоходом() {
    Модель модель = Модель.загрузить(ПАПКА.resolve("debt.yaml"));
    assertThat(запасы(модель, "wait 10")).isEqualTo("[-30]");
    assertThat(запасы(модель, "wait 30")).isEqualTo("[30]");
  }

  @Test
  void долгДоходитДоПредела() {
    Модель модель =
        игра(
            "start: {a: 1, b: 0}\nproduction: {a: {rate: -1.5, debt: 4}, b: {rate: -2, debt: unlimited}}");
    assertThat(запасы(модель, "wait 1")).isEqualTo("[-1, -2]");
    assertThat(запасы(модель, "wait 1000000000")).isEqualTo("[-4, -2000000000]");
  }

  @Test
  void вДолгНеКупитьАБесплатноеДолгНеСтирает() {
    Модель модель =
        игра(
            """
            start: {gold: -10}
            production: {gold: {rate: 1, debt: 10}}
            actions: {free: {cost: {gold: 0}}, buy: {cost: {gold: 5}}, gift: {gain: {gold: 4}}}
            """);
    assertThat(запасы(модель, "free, gift")).isEqualTo("[-6]");
    assertThat(причина(модель, "buy")).isEqualTo("needs 5 gold, has -10 (short by 15)");
    assertThat(модель.повторитьСкорее(List.of(Ход.из("buy", 1))).итог().время())
        .isEqualByComparingTo("15");
  }

  @Test
  void бесплатныйВариантПоУмолчаниюДоступенВДолгу() {
    Модель модель =
        игра(
            """
            start: {gold: -10, gems: 0}
            production: {gold: {rate: 0, debt: 10}}
            events: {e: {at: 1, deadline: 1, default: o, options: {o: {cost: {gold: 0}, gain: {gems: 1}}}}}
            """);
    assertThat(запасы(модель, "wait 3")).isEqualTo("[-10, 1]");
  }

  @Test
  void заменаМожетБытьОтрицательнойВПределахДолга() {
    assertThat(Модель.загрузить(ДВОР, Map.of("food", "-20")).симулировать("1").итог().состояние())
        .containsEntry("food", BigInteger.valueOf(-20));
    assertThatThrownBy(() -> Модель.загрузить(ДВОР, Map.of("food", "-21")))
        .hasMessageContaining("at most 20");
  }

  @Test
  void сбросПередДолгомНеТупик() {
    Мир мир =
        мир(
            """
            start: {gold: 5, key: 1}
            production: {gold: {rate: -1, debt: 9}}
            actions:
              reset: {cost: {key: 1}, set: {gold: 0, key: 0}}
              beg: {requires: gold < 0, gain: {gold: 1}}
            """);
    assertThat(Тупики.предупреждения(мир)).isEmpty();
  }

  @Test
  void ускорениеДействуетНаНачатыйЗаказ() {
    Модель модель = Модель.загрузить(ПАПКА.resolve("boost.yaml"));
    assertThat(запасы(модель, "study, wait 10, boost, wait 39")).isEqualTo("[0, 0]");
    assertThat(запасы(модель, "study, wait 10, boost, wait 40")).isEqualTo("[1, 0]");
    assertThat(прибытие(модель, "study, wait 10, boost, wait 100")).isEqualTo(50);
  }

  @Test
  void эффектыПриходятВместеСУскореннымЗаказом() {
    // Work of 1, 2, 3 and 4 in the first four ticks.
    Модель модель =
        игра(
            """
            start: {a: 0, b: 0}
            events: {e: {gain: {b: 1}}}
            actions: {p: {delay: 10, speed: 1 + time, gain: {a: 1}, fire: e}}
            """);
    assertThat(запасы(модель, "p, wait 3")).isEqualTo("[0, 0]");
    assertThat(запасы(модель, "p, wait 4")).isEqualTo("[1, 1]");
  }

  @Test
  void темпЧитаетсяТолькоПокаЕстьЗаказ() {
    String текст =
        "start: {a: 0}\nactions: {p: {delay: 10, speed: 1 / pending(a), gain: {a: 1}}}\n";
    // The first has 6 left at half speed, and the second then has 4 left at full speed.
    assertThat(прибытие(игра(текст), "p, wait 4, p, wait 30")).isEqualTo(16);
    assertThat(запасы(игра(текст), "p, wait 4, p, wait 15")).isEqualTo("[1]");
    assertThat(запасы(игра(текст), "p, wait 4, p, wait 16")).isEqualTo("[2]");
    assertThat(мир(текст + "under_way: [{action: p, left: 3}, {action: p, left: 7}]").заказы())
        .extracting(Заказ::срок)
        .containsExactly(Дробь.из(3), Дробь.из(7));
  }

  @Test
  void темпНеЧитаетсяПосредиТакта() {
    Модель модель =
        игра(
            """
            start: {a: 0, power: 1}
            events: {e: {every: 2, set: {power: 0}, do: [refuel]}}
            actions: {p: {delay: 5, speed: power, gain: {a: 1}}, refuel: {gain: {power: 1}}}
            """);
    assertThat(прибытие(модель, "p, wait 9")).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "network: {m: {cycle: 3, out: {o: 1}, to: {o: a}}}",
        "cohorts: {kinds: {k: {lifespan: 3, becomes: k, yields: {a: 1}}}}"
      })
  void темпСледуетЗаМеханикой(String механика) {
    Мир мир = мир("start: {a: 0, k: 1}\nactions: {p: {delay: 500, speed: 1 + a}}\n" + механика);
    мир = мир.после(new Шаг.Заказать(мир.игра().действия().get(0), Дробь.ОДИН)).orElseThrow();
    Мир поОдному = мир;
    for (int и = 0; и < 40; и++) {
      поОдному = поОдному.после(new Шаг.Подождать(Дробь.ОДИН)).orElseThrow();
    }
    assertThat(поОдному.заказы().get(0).срок()).isLessThan(Дробь.из(100));
    assertThat(мир.после(new Шаг.Подождать(Дробь.из(40))).orElseThrow().суть())
        .isEqualTo(поОдному.суть());
  }

  @Test
  void нулевойТемпОстанавливаетПрогон() {
    Модель модель = игра("start: {a: 0}\nactions: {p: {delay: 99, speed: 3 - time}}");
    assertThatThrownBy(() -> играть(модель, "p, wait 9"))
        .hasMessageContaining("a `speed` of 0")
        .hasMessageContaining("at period 3");
  }

  @Test
  void отменаВозвращаетДолюЦеныПоследнейЕдиницы() {
    Модель модель = Модель.загрузить(ДВОР);
    // Paid 10 and 20; 15 comes back, and then 7.
    assertThat(запасы(модель, "build 2, stop")).isEqualTo("[85, -5, 1, 0, 0]");
    assertThat(запасы(модель, "build 2, stop 2, wait 20")).isEqualTo("[72, -20, 2, 0, 0]");
    assertThat(запасы(модель, "build 2, stop, build")).isEqualTo("[65, -5, 0, 0, 0]");
    assertThat(причина(модель, "build, wait 10, stop"))
        .contains("no order of `build` is under way");
    assertThat(причина(модель, "build, stop 2")).contains("than the 1 under way");
  }

  @Test
  void отменяетсяПоследнийЗаказАНеСамыйДолгий() {
    Модель модель =
        игра(
            """
            start: {gold: 100, a: 0, b: 0}
            events: {e: {gain: {b: time}}}
            actions:
              stop: {cancel: p}
              p: {cost: {gold: 1 + count(p)}, delay: 10 - 5 * count(p), gain: {a: 1}, fire: e}
            """);
    assertThat(запасы(модель, "p 2, stop, wait 20")).isEqualTo("[99, 1, 10]");
  }

  @Test
  void остатокПартииОкругляетсяКакЗаказ() {
    Модель модель =
        игра(
            """
            start: {gold: 10, a: 0}
            actions: {p: {cost: {gold: 2.5}, delay: 1, gain: {a: 1.5}}, stop: {cancel: p}}
            """);
    assertThat(запасы(модель, "p 2, stop, wait"))
        .isEqualTo(запасы(модель, "p, wait"))
        .isEqualTo("[7, 1]");
    assertThat(запасы(модель, "p 3, stop 3, wait")).isEqualTo("[10, 0]");
  }

  @Test
  void отменаНачатогоОсвобождаетЛимит() {
    String текст =
        """
        start: {gold: 0, a: 0}
        actions: {p: {cost: {gold: 8}, delay: 1, limit: 1, gain: {a: 1}}, stop: {cancel: p}}
        under_way: [{action: p, left: 50}]
        """;
    assertThat(запасы(игра(текст), "stop, p, wait")).isEqualTo("[0, 1]");
    Мир мир = мир(текст);
    Действие заказ = мир.игра().действия().get(0);
    Действие отмена = мир.игра().действия().get(1);
    assertThat(Достижимость.из(мир).невозможно(заказ)).isFalse();
    assertThat(Тупики.доказан(мир.после(new Шаг.Подождать(Дробь.из(50))).orElseThrow())).isTrue();
    assertThat(отмена.отменяет()).hasValue(0);
    assertThat(отмена.поштучно()).isTrue();
    assertThat(отмена.меняет(заказ.счёт())).isTrue();
    assertThat(мир.игра().величины()).allMatch(величина -> отмена.меняет(величина.переменная()));
  }

  @Test
  void описаниеНазываетТолькоИспользуемыеПравила() {
    assertThat(Модель.загрузить(ДВОР).описать().перечни())
        .hasToString("{debt=[food, gold], speed=[build], cancellable=[build]}");
    assertThat(игра("start: {a: 0}").описать().перечни()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          production: {a: {rate: 1, debt: -5}}                   | `debt` cannot be `-5`
          production: {a: {rate: 1, debt: 0.5}}                  | `debt` cannot be `0.5`
          production: {a: {rate: 1, debt: yes}}                  | `debt` cannot be `yes`
          production: {a: {rate: 1, debt: 2 * a}}                | a fixed number is needed
          production: {k: {rate: 1, debt: 5}}\\ncohorts: {kinds: {k: {lifespan: 2}}} | `cohorts` moves it
          production: {a: {rate: 1, debt: 5}}\\nnetwork: {m: {cycle: 1, out: {o: 1}, to: {o: a}}} | `network` moves it
          actions: {p: {speed: 2}}                               | only beside `delay`
          actions: {p: {delay: 1, speed: 0}}                     | must be above 0
          actions: {p: {refund: 1}}                              | only beside `cancel`
          actions: {p: {}, q: {cancel: p}}                       | it has no `delay`
          actions: {p: {delay: 1, cancel: p}}                    | it has `cancel` itself
          actions: {p: {delay: 1}, q: {cancel: pp}}              | `pp`
          actions: {p: {delay: 1}, q: {cancel: p, refund: 75}}   | a share from 0 to 1
          """)
  void ошибкаНазываетСтроку(String текст, String ошибка) {
    assertThatThrownBy(() -> игра("start: {a: 0}\n" + текст.replace("\\n", "\n")))
        .isInstanceOf(ОшибкаВвода.class)
        .hasMessageContaining(".yaml:3:")
        .hasMessageContaining(ошибка);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "food": -5  | "food": -21 | at most 20
          "tools": 0  | "tools": -1 | not a number of 0 or more
          "unit": 2   | "unit": 1   | share a number
          "build": 2  | "build": 1  | pass its entry in `counts`
          "units": 1  | "units": 0  | counted from 1
          """)
  void испорченноеСохранениеОтвергается(String было, String стало, String ошибка) {
    Модель модель = Модель.загрузить(ДВОР);
    Path файл = Игры.файл(играть(модель, "build 2").сохранение().текст().replace(было, стало));
    assertThatThrownBy(() -> модель.сСохранением(файл)).hasMessageContaining(ошибка);
  }

  @Test
  void безНомеровПоследнийЗаказЗаписанПоследним() {
    Модель модель = Модель.загрузить(ДВОР);
    String текст =
        играть(модель, "build 2").сохранение().текст().replaceAll("\"units?\": \\d,", "");
    assertThat(запасы(модель.сСохранением(Игры.файл(текст)), "stop"))
        .isEqualTo("[85, -5, 1, 0, 0]");
  }
}
