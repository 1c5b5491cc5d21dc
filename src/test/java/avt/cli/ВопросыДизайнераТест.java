package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import avt.Модель;
import avt.Наблюдатель;
import avt.Оптимум;
import avt.Ориентир;
import avt.Ось;
import avt.Подбор;
import avt.Поручение;
import avt.Пояснение;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every figure here is worked out by hand from a game small enough to be proved. */
class ВопросыДизайнераТест {
  /**
   * A mill at second 10 raises the income from 1 to 5, so the statue comes at 10 + 100 / 5 = 30,
   * and at 100 without it. A hut at second 4 makes it 1.1: the mill then comes at 14 and the statue
   * at 34. After the mill it costs a second, and 101 / 5.1 is over 19.
   */
  private static final String МЕЛЬНИЦА =
      """
      format: 1
      title: <img src=x onerror=alert(1)>
      clock: {period: 1s, ticks_per_period: 1}
      start: {gold: 0, mills: 0, huts: 0, statues: 0}
      define: {mill_cost: 10, statue_cost: 100, k: 1}
      production:
        gold: {rate: 1 + 4 * mills + 0.1 * huts}
      actions:
        hut: {limit: 1, cost: {gold: 4}, gain: {huts: 1}}
        mill: {limit: 1, requires: time >= 3, cost: {gold: mill_cost}, gain: {mills: 1}}
        statue: {limit: 1, cost: {gold: statue_cost / k}, gain: {statues: 1}}
      """;

  private static final String ЦЕЛЬ = "statues >= 1";
  private static final String БЕЗ_ХИЖИНЫ = "--without=hut";

  private final Path файл = Игры.файл(МЕЛЬНИЦА);

  @TempDir Path папка;

  private static Прогон спросить(String команда, Path игра, Object... флаги) {
    return Прогон.из(
        Stream.concat(Stream.of(команда, игра, "--format", "json"), Stream.of(флаги)).toArray());
  }

  private static List<Object> столбец(Прогон прогон, String список, String поле) {
    return ((List<?>) прогон.поле(список))
        .stream().<Object>map(строка -> ((Map<?, ?>) строка).get(поле)).toList();
  }

  @Test
  void балансНаходитСрокиПотериИПростои() {
    var прогон = спросить("balance", файл, "--until", ЦЕЛЬ);
    assertThat(прогон.код()).isZero();
    assertThat(прогон.поле("value")).isEqualTo(30);
    assertThat(столбец(прогон, "actions", "unlocked")).containsExactly(0, 3, 0);
    assertThat(столбец(прогон, "actions", "affordable")).containsExactly(4, 10, 30);
    assertThat(столбец(прогон, "actions", "first_bought")).containsExactly(null, 10, 30);
    assertThat(столбец(прогон, "actions", "units")).containsExactly(0, 1, 1);
    // With the hut alone: 4 + ceil(100 / 1.1) = 95.
    assertThat(столбец(прогон, "actions", "loss")).containsExactly(0, 65, null);
    assertThat(столбец(прогон, "actions", "verdict"))
        .containsExactly("useless", "useful", "required");
    assertThat(столбец(прогон, "actions", "proved")).containsOnly(true);
    assertThat(прогон.поле("walls"))
        .isEqualTo(
            List.of(
                Map.of("from", 10, "to", 30, "before", "statue", "waited_for", List.of("gold")),
                Map.of("from", 0, "to", 10, "before", "mill", "waited_for", List.of("gold"))));
    assertThat(столбец(прогон, "players", "name")).containsExactly("best", "payback", "cheapest");
    assertThat(столбец(прогон, "players", "value")).containsExactly(30, 30, 34);
    assertThat(прогон.поле("exploits")).isEqualTo(List.of());
  }

  @Test
  void потеряВеличиныИПоследнееОжиданиеЦели() {
    // 20 seconds at 5 against 30 at 1.
    var максимум = спросить("balance", файл, "--maximize", "gold", "--horizon", "30", БЕЗ_ХИЖИНЫ);
    assertThat(столбец(максимум, "actions", "loss")).containsExactly(70, 0);
    assertThat(столбец(максимум, "walls", "to")).containsExactly(10);
    var срок = спросить("balance", файл, "--until", "gold >= 100", БЕЗ_ХИЖИНЫ);
    assertThat(срок.поле("walls", 0, "before")).isNull();
    assertThat(срок.поле("walls", 0, "waited_for")).isEqualTo(List.of("gold"));
  }

  @Test
  void действиеБезКоторогоНеУспетьНеобходимо() {
    assertThat(
            спросить("balance", файл, "--until", ЦЕЛЬ, "--horizon", "50")
                .поле("actions", 1, "verdict"))
        .isEqualTo("required");
    var никак = спросить("balance", файл, "--until", "statues >= 2");
    assertThat(никак.код()).isEqualTo(1);
    assertThat(никак.поле("status")).isEqualTo("impossible");
    assertThat(столбец(никак, "actions", "verdict")).containsOnlyNulls();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cost: {a: 1}, gain: {gold: 12}                         | 2
      cost: {a: 1}, gain: {gold: 10}                         | 0
      cost: {a: 3}, gain: {gold: 31}                         | 1
      cost: {b: 1}, gain: {gold: 7}                          | 1
      cost: {b: 1}, gain: {gold: 6}                          | 0
      cost: {a: 1}, gain: {gold: 12}, requires: a >= 1       | 2
      cost: {a: 1}, gain: {gold: 12}, requires: key >= 1     | 2
      cost: {a: 1}, gain: {gold: 12}, limit: 5000            | 0
      cost: {a: 1}, gain: {gold: 12 - count(sell) / 100}     | 0
      cost: {a: 1}, gain: {gold: 12}, delay: 1, uses: {w: 1} | 0
      cost: {a: 1, w: 1}, gain: {gold: 12, w: 1}, delay: 1   | 0
      cost: {a: 1}, gain: {gold: 12}, delay: 1               | 2
      cost: {c: 1}, gain: {gold: 75 * 2 ^ c}                 | 50
      gain: {gold: 3}                                        | 3
      """)
  void циклВиденТолькоЕслиОнБесконечен(String продажа, int прибыль) {
    var игра =
        Игры.файл(
            """
        format: 1
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, a: 0, b: 0, c: 0, w: 1, key: 0}
        actions:
          sell: {%s}
          buy: {cost: {gold: 10}, gain: {a: 1}}
          craft: {cost: {a: 2}, gain: {b: 3}}
          rising: {cost: {gold: 100 * 2 ^ c}, gain: {c: 1}}
          unlock: {limit: 1, cost: {gold: 1000}, gain: {key: 1}}
        """
                .formatted(продажа));
    assertThat(столбец(спросить("balance", игра, "--until", "w >= 1"), "exploits", "gain"))
        .isEqualTo(прибыль == 0 ? List.of() : List.of(Map.of("gold", прибыль)));
  }

  @Test
  void подборПопадаетВСрокИВВеличину() {
    // The time is mill_cost + 20, and the gold at 30 is 5 * (30 - mill_cost).
    var срок =
        спросить(
            "tune",
            файл,
            "--vary",
            "mill_cost=5..70:1",
            "--until",
            ЦЕЛЬ,
            "--target",
            "1m",
            БЕЗ_ХИЖИНЫ);
    assertThat(срок.код()).isZero();
    assertThat(срок.поле("set")).isEqualTo(Map.of("mill_cost", 40));
    assertThat(срок.поле("value")).isEqualTo(60);
    assertThat(срок.поле("monotonic")).isEqualTo(true);
    var величина =
        спросить(
            "tune",
            файл,
            "--vary",
            "mill_cost=3..20",
            "--maximize",
            "gold",
            "--horizon",
            "30",
            "--target",
            "80",
            БЕЗ_ХИЖИНЫ);
    assertThat(((Number) величина.поле("set", "mill_cost")).doubleValue())
        .isGreaterThan(13)
        .isLessThanOrEqualTo(14);
  }

  @Test
  void подборГоворитПочемуНеПопал() {
    var вне =
        спросить(
            "tune",
            файл,
            "--vary",
            "mill_cost=5..500",
            "--until",
            ЦЕЛЬ,
            "--target",
            "200",
            БЕЗ_ХИЖИНЫ);
    assertThat(вне.код()).isEqualTo(1);
    assertThat(вне.поле("status")).isEqualTo("out_of_range");
    assertThat(вне.поле("value")).isEqualTo(100);
    var скачок =
        спросить(
            "tune",
            файл,
            "--vary",
            "mill_cost=10..70:10",
            "--until",
            ЦЕЛЬ,
            "--target",
            "42",
            БЕЗ_ХИЖИНЫ);
    assertThat(скачок.поле("status")).isEqualTo("jump");
    assertThat(скачок.поле("set")).isEqualTo(Map.of("mill_cost", 20));
    var яма = Игры.файл(МЕЛЬНИЦА.replace("statue_cost / k", "100 + (k - 10) ^ 2"));
    assertThat(
            Прогон.из(
                    "tune", яма, "--vary", "k=0..20", "--until", ЦЕЛЬ, "--target", "35", БЕЗ_ХИЖИНЫ)
                .слитно())
        .contains("is 35s", "not monotonic");
  }

  @Test
  void ранняяВехаПодбираетсяСноваЕслиПоздняяЕёСдвинула() {
    // The mill must cost 20, which leaves the statue 30 seconds at 5.
    var прогон =
        спросить(
            "tune",
            файл,
            БЕЗ_ХИЖИНЫ,
            "--vary",
            "statue_cost=50..500:5",
            "--until",
            ЦЕЛЬ,
            "--target",
            "50",
            "--vary",
            "mill_cost=5..60:1",
            "--until",
            "mills >= 1",
            "--target",
            "20");
    assertThat(прогон.поле("set")).isEqualTo(Map.of("statue_cost", 150, "mill_cost", 20));
    assertThat(столбец(прогон, "milestones", "value")).containsExactly(50, 20);
  }

  @Test
  void переборИгрыДаётКаждуюТочку() throws IOException {
    var прогон =
        спросить(
            "sweep",
            файл,
            "--until",
            ЦЕЛЬ,
            БЕЗ_ХИЖИНЫ,
            "--vary",
            "mill_cost=10,20,90",
            "--vary",
            "k=0..2",
            "--report",
            папка);
    assertThat(столбец(прогон, "points", "value"))
        .containsExactly(null, 30, 20, null, 40, 30, null, 100, 50);
    assertThat(прогон.поле("points", 4, "set")).isEqualTo(Map.of("mill_cost", 20, "k", 1));
    assertThat((String) прогон.поле("points", 0, "reason")).contains("zero");
    assertThat(Files.readAllLines(папка.resolve("sweep.csv"))).hasSize(10);
  }

  @Test
  void остановкаОставляетСделанное() {
    var модель =
        Модель.загрузить(файл)
            .сНаблюдателем(
                new Наблюдатель() {
                  private volatile boolean хватит;

                  @Override
                  public void сообщить(double доля, Пояснение что) {
                    if (что.ключ().equals("sweep.progress")
                        && что.текст(Locale.ENGLISH).startsWith("2 ")) {
                      хватит = true;
                    }
                  }

                  @Override
                  public boolean хватит() {
                    return хватит;
                  }
                });
    var поручение = Поручение.скорее(ЦЕЛЬ).безДействия("hut");
    var отклик = модель.варьировать(поручение, List.of(Ось.из("mill_cost=10..50")));
    assertThat(отклик.остановка()).isEqualTo(Оптимум.Остановка.ПРЕРВАН);
    assertThat(
            отклик.точки().stream()
                .flatMap(точка -> точка.замер().значение().stream())
                .map(Number::intValue))
        .containsExactly(30, 70);
    assertThat(модель.подобрать(List.of(new Ориентир(поручение, "mill_cost=5..70", "1m"))).статус())
        .isEqualTo(Подбор.Статус.НЕ_ЗАКОНЧЕНО);
    assertThat(модель.оценитьБаланс(поручение).остановка()).isEqualTo(Оптимум.Остановка.ПРЕРВАН);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tune --vary k=1,2 --until mills --target 5                 | is not NAME=FROM..TO
      tune --vary k=2..1 --until mills --target 5                | --vary
      tune --vary kk=1..2 --until mills --target 5               | no quantity or define `kk`
      tune --vary gold=0.5..2 --until mills --target 5           | --vary
      tune --vary k=1..2 --until mills                           | one --target
      tune --vary k=1..2 --until mills --target soon             | --target
      balance --until mills --until huts                         | given twice
      balance --maximize gold                                    | --horizon
      sweep --vary k=1..2                                        | needs an aim
      """)
  void ошибкаНазываетПричину(String вызов, String причина) {
    var прогон = Прогон.из(Stream.concat(Stream.of(вызов.split(" ")), Stream.of(файл)).toArray());
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains(причина);
  }
}
