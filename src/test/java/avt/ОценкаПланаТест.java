package avt;

import static avt.ОценкаПлана.Исход.ЛИШНИЙ;
import static avt.ОценкаПлана.Исход.НЕВОЗМОЖЕН;
import static avt.ОценкаПлана.Исход.ПОСЛЕ_ГОРИЗОНТА;
import static avt.ОценкаПлана.Исход.СДЕЛАН;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The API under the workbench. The times are worked out by hand in the game's file. */
class ОценкаПланаТест {
  private static final Модель БАШНЯ = Модель.загрузить(Path.of("src/test/resources/tower.yaml"));
  private static final Поручение СКОРЕЕ = Поручение.скорее("towers >= 1");

  /** A number stands for a wait. */
  private static ОценкаПлана оценить(Поручение поручение, Object... шаги) {
    return БАШНЯ.оценить(
        поручение.сПланом(
            Stream.of(шаги)
                .map(
                    шаг ->
                        шаг instanceof Integer тактов
                            ? Ход.из("wait", тактов)
                            : Ход.из((String) шаг, 1))
                .toList()));
  }

  private static List<Integer> времена(ОценкаПлана оценка) {
    return оценка.распорядок().строки().stream()
        .map(строка -> строка.время().intValueExact())
        .toList();
  }

  @Test
  void невозможныйЗаказПропущенАОстальныеРасставлены() {
    var оценка = оценить(СКОРЕЕ, "tower", "mine", "mine", "tower");
    assertThat(оценка.пункты())
        .extracting(ОценкаПлана.Пункт::исход)
        .containsExactly(НЕВОЗМОЖЕН, СДЕЛАН, СДЕЛАН, СДЕЛАН);
    assertThat(оценка.пункты().get(0).помехи().stream().map(она -> она.текст(Locale.ENGLISH)))
        .anyMatch(текст -> текст.contains("mines >= 1"));
    assertThat(времена(оценка)).containsExactly(0, 5, 25);
    assertThat(оценка.значение().orElseThrow()).isEqualByComparingTo("25");
    assertThat(
            оценка.доходы().get().get("gold").stream()
                .map(точка -> точка.время().intValue() + ":" + точка.значение().intValue()))
        .containsSubsequence("0:2", "5:2", "5:3", "25:3");
  }

  @Test
  void заказыЖдутЗахода() {
    // The second mine waits for second 12, which leaves 14 gold. There is 50 at 24, and 86 at 36.
    assertThat(времена(оценить(СКОРЕЕ.сЗаходами("12s"), "mine", "mine", "tower")))
        .containsExactly(0, 12, 36);
  }

  @Test
  void лишнееОжиданиеОтличеноОтНамеренного() {
    var оценка = оценить(СКОРЕЕ, "mine", 5, "mine", 21, "tower", 3);
    assertThat(оценка.пункты())
        .extracting(ОценкаПлана.Пункт::исход)
        .containsExactly(СДЕЛАН, ЛИШНИЙ, СДЕЛАН, СДЕЛАН, СДЕЛАН, ЛИШНИЙ);
    assertThat(времена(оценка)).containsExactly(0, 5, 26);
  }

  @Test
  void заГоризонтомНичегоНеДелается() {
    var оценка = оценить(Поручение.максимум("gold", "20"), "mine", "tower", "mine");
    assertThat(оценка.пункты())
        .extracting(ОценкаПлана.Пункт::исход)
        .containsExactly(СДЕЛАН, ПОСЛЕ_ГОРИЗОНТА, ПОСЛЕ_ГОРИЗОНТА);
    assertThat(оценка.значение().orElseThrow()).isEqualByComparingTo("40");
  }

  @Test
  void безЦелиИПослеСрокаЗначенияНет() {
    assertThat(оценить(СКОРЕЕ, "mine").причина().map(Пояснение::ключ)).contains("from.unfinished");
    var поздний = оценить(Поручение.скорее("towers >= 1", "29"), "mine", "tower");
    assertThat(поздний.значение()).isEmpty();
    assertThat(поздний.причина().map(Пояснение::ключ)).contains("from.late");
  }

  @Test
  void рекордыНеУхудшаютсяИПроигрываются() {
    var значения = new ArrayList<BigDecimal>();
    БАШНЯ
        .сНаблюдателем(
            new Наблюдатель() {
              @Override
              public void сообщить(double доля, Пояснение что) {}

              @Override
              public void рекорд(
                  BigDecimal значение, Optional<BigDecimal> граница, Supplier<Итог> план) {
                assertThat(БАШНЯ.повторить(план.get().план()).итог().время())
                    .isEqualByComparingTo(значение);
                assertThat(граница.orElse(BigDecimal.ZERO))
                    .isLessThanOrEqualTo(BigDecimal.valueOf(23));
                значения.add(значение);
              }
            })
        .оптимизировать(СКОРЕЕ);
    assertThat(значения).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(значения.get(значения.size() - 1)).isEqualByComparingTo("23");
  }

  @Test
  void отказХранилищаПоказанТамГдеНазванФайл() {
    Хранилище одинФайл =
        путь -> {
          if (!путь.equals(Path.of("nowhere.yaml"))) {
            throw new java.nio.file.AccessDeniedException(путь.toString(), null, "not mine");
          }
          return new ByteArrayInputStream("title: x\nextends: pom.xml\n".getBytes(UTF_8));
        };
    assertThatThrownBy(() -> Модель.загрузить(Path.of("nowhere.yaml"), Map.of(), одинФайл))
        .isInstanceOfSatisfying(
            ОшибкаВвода.class,
            ошибка -> {
              assertThat(ошибка.замечания().get(0).строка()).isEqualTo(2);
              assertThat(ошибка.замечания().get(0).причина().текст(Locale.ENGLISH))
                  .contains("not mine");
            });
  }

  @Test
  void ячейкиЗнаютСвоёМестоДажеВНевернойИгре() {
    String текст = "actoins: {}\ntables:\n  shop: |\n    name, price, note\n    \"a, b\",   , x\n";
    var таблица =
        Исходник.таблицыИгры(
                Path.of("g.yaml"), путь -> new ByteArrayInputStream(текст.getBytes(UTF_8)))
            .get(0);
    assertThat(таблица.разделитель()).isEqualTo(",");
    assertThat(таблица.ряды().get(1))
        .containsExactly(
            new Исходник.Ячейка("a, b", 5, 5, "\"a, b\""),
            new Исходник.Ячейка("", 5, 15, ""),
            new Исходник.Ячейка("x", 5, 17, "x"));
  }
}
