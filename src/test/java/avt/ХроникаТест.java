package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ХроникаТест {
  private static final int ИГР = 40;
  private static final String ЧАСЫ = "clock: {period: 1h, ticks_per_period: 1}\n";

  @TempDir Path папка;

  private record Партия(Модель модель, List<Ход> план, СлучайнаяИгра случай) {}

  private static Партия партия(int зерно) {
    var случай = new СлучайнаяИгра(зерно);
    Модель модель = Игры.модель(ИграССобытиями.текст(случай)).сЗерном(зерно);
    return new Партия(
        модель, план(модель, случай, ИграССобытиями.ДЕЙСТВИЯ.toArray(String[]::new)), случай);
  }

  private static List<Ход> план(Модель модель, СлучайнаяИгра случай, String... действия) {
    var план = new ArrayList<Ход>();
    Мир мир = модель.партия().начало();
    for (int и = 0; и < 40; и++) {
      boolean ждать = случай.до(3) == 0;
      var единиц = Дробь.из(1 + случай.до(ждать ? 7 : 2));
      String имя = ждать ? "wait" : случай.из(действия);
      Optional<Мир> после =
          мир.после(
              ждать
                  ? new Шаг.Подождать(единиц)
                  : new Шаг.Заказать(мир.игра().действие(имя).orElseThrow(), единиц));
      if (после.isPresent()) {
        план.add(Ход.из(имя, единиц.вЦелое()));
        мир = после.get();
      }
    }
    return план;
  }

  private static ХодСобытий события(Повтор повтор) {
    return повтор.хроника().события().orElseThrow();
  }

  private static void сходится(Повтор повтор, int зерно) {
    assertThat(повтор.нарушение()).as("seed %s", зерно).isEmpty();
    assertThat(Maps.transformValues(повтор.хроника().баланс(), Баланс::остаток))
        .as("seed %s", зерно)
        .isEqualTo(повтор.итог().состояние());
  }

  @Test
  void балансСходитсяАПрыжокРавенОтдельнымТактам() {
    int ответов = 0;
    for (int зерно = 0; зерно < ИГР; зерно++) {
      Партия партия = партия(зерно);
      Повтор прыжками = партия.модель().повторить(партия.план());
      сходится(прыжками, зерно);
      assertThat(прыжками.хроника().баланс().get("crew"))
          .extracting(Баланс::начало)
          .isEqualTo(BigInteger.valueOf(4));
      var поОдному = new ArrayList<Ход>();
      for (Ход ход : партия.план()) {
        поОдному.addAll(Collections.nCopies(ход.единиц().intValue(), Ход.из(ход.действие(), 1)));
      }
      Повтор тактами = партия.модель().повторить(поОдному);
      assertThat(тактами.хроника().баланс())
          .as("seed %s", зерно)
          .isEqualTo(прыжками.хроника().баланс());
      assertThat(тактами.хроника()).as("seed %s", зерно).isEqualTo(прыжками.хроника());
      ответов += события(прыжками).ответы().stream().allMatch(ХодСобытий.Ответ::поСроку) ? 0 : 1;
    }
    assertThat(ответов).isGreaterThan(ИГР / 2);
  }

  @Test
  void сохранениеВЛюбойМоментНичегоНеМеняет() throws IOException {
    int сВыбором = 0;
    for (int зерно = 0; зерно < ИГР; зерно++) {
      Партия партия = партия(зерно);
      List<Ход> план = партия.план();
      int разрез = партия.случай().до(план.size() + 1);
      Повтор до = партия.модель().повторить(план.subList(0, разрез));
      Path файл = Files.writeString(папка.resolve("save.json"), до.сохранение().текст());
      Повтор после =
          Модель.загрузить(партия.модель().файлы().get(0))
              .сСохранением(файл)
              .повторить(план.subList(разрез, план.size()));
      Повтор целиком = партия.модель().повторить(план);
      сходится(после, зерно);
      assertThat(после.хроника().хеш()).as("seed %s", зерно).isEqualTo(целиком.хроника().хеш());
      assertThat(после.сохранение()).isEqualTo(целиком.сохранение());
      assertThat(Iterables.concat(события(до).события(), события(после).события()))
          .containsExactlyElementsOf(события(целиком).события());
      сВыбором += события(до).выборы().isEmpty() || события(до).модификаторы().isEmpty() ? 0 : 1;
    }
    assertThat(сВыбором).isGreaterThan(ИГР / 3);
  }

  @Test
  void балансСходитсяИБезМеханик() {
    for (int зерно = 0; зерно < ИГР; зерно++) {
      var случай = new СлучайнаяИгра(зерно);
      Модель модель = Игры.модель(случай.игра());
      сходится(модель.повторить(план(модель, случай, "p", "q", "r", "s")), зерно);
    }
  }

  @Test
  void статьиСчитаютсяКакВручную() {
    Модель модель =
        Игры.модель(
            ЧАСЫ
                + """
                start: {a: 4}
                production: {a: {rate: 3, cap: 10}}
                actions: {go: {cost: {a: 2}, uses: {a: 1}, delay: 9}, gift: {gain: {a: 5}}}
                """);
    // Three ticks make 9, of which 3 do not fit.
    Повтор повтор =
        модель.повторить(List.of(Ход.из("wait", 3), Ход.из("go", 2), Ход.из("gift", 1)));
    assertThat(String.valueOf(повтор.хроника().баланс().get("a")).replaceAll("\\D+", " ").strip())
        .isEqualTo("4 9 5 4 3 2");
    assertThat(повтор.хроника().события()).isEmpty();
  }

  @Test
  void хешЗависитОтСостоянияАНеОтПути() {
    Модель модель =
        Игры.модель(
            ЧАСЫ
                + """
                modifier_types: {t: add}
                modifiers: {m: {t: 1}, n: {t: 2}}
                actions: {m: {add: {m: 5}}, n: {add: [n]}, x: {delay: 2, add: m}, y: {delay: 2, add: n}}
                """);
    Function<String, String> хеш =
        шаги ->
            модель
                .повторить(Splitter.on(' ').splitToStream(шаги).map(имя -> Ход.из(имя, 1)).toList())
                .хроника()
                .хеш();
    assertThat(хеш.apply("m n x y x")).isEqualTo(хеш.apply("y x x n m"));
    assertThat(хеш.apply("m wait")).isNotEqualTo(хеш.apply("wait m"));
  }

  @Test
  void событиеВНулеПопадаетВСписокИСлушаетЗерно() {
    Модель модель =
        Игры.модель(ЧАСЫ + "start: {a: 1}\nevents: {e: {at: 0, gain: {a: 'random(1, 1000000)'}}}");
    Симуляция первая = модель.сЗерном(1).симулировать("1");
    assertThat(первая.хроника().события().orElseThrow().события()).hasSize(1);
    assertThat(первая.хроника().баланс().get("a"))
        .extracting(Баланс::начало)
        .isEqualTo(BigInteger.ONE);
    assertThat(первая.итог()).isNotEqualTo(модель.сЗерном(2).симулировать("1").итог());
  }

  @Test
  void кривыеЦенИдутЗаСчётомЗапасомИПрисвоением() {
    Модель модель =
        Игры.модель(
            ЧАСЫ
                + """
                start: {gold: 0, owned: 0, price: 10}
                define: {table: [5, 7, 20]}
                actions:
                  closed: {cost: {gold: 10 * 1.15 ^ owned}, gain: {owned: 1}, delay: 3, limit: 12}
                  stepwise: {cost: {gold: price}, set: {price: ceil(price * 1.15)}, requires: 0}
                  listed: {cost: {gold: table(count(listed))}}
                  flat: {cost: {gold: 3 + owned}}
                """);
    List<Хроника.Цены> цены = модель.симулировать("1").хроника().цены();
    assertThat(цены)
        .extracting(Хроника.Цены::действие)
        .containsExactly("closed", "stepwise", "listed");
    assertThat(цены.get(0).цены()).hasSize(12).endsWith(BigInteger.valueOf(47));
    assertThat(цены.get(1).цены().get(11)).isEqualTo(58);
    assertThat(цены.get(2).цены()).hasToString("[5, 7, 20]");
  }

  @Test
  void линииОстаютсяКороткими() {
    Модель модель =
        Игры.модель(
            ЧАСЫ
                + "start: {a: 0}\nproduction: {a: {rate: 1}}\nevents: {e: {every: 1e9, set: {a: 0}}}");
    List<Аналитика.Точка> линия = модель.симулировать("1e12").хроника().запасы().get("a");
    assertThat(линия).hasSizeBetween(100, 400);
    assertThat(линия).anyMatch(точка -> точка.значение().longValue() == 999_999_999);
  }
}
