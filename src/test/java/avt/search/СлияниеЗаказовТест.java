package avt.search;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Шаг;
import avt.Игры;
import avt.Модель;
import avt.Оптимум;
import avt.Поручение;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A mine costs 10 of the 20 gold, so a mine and 10 gold are held only between two purchases. */
class СлияниеЗаказовТест {
  private static final String ИГРА = "src/test/resources/avt/search/milestone.yaml";
  private static final String МЕЖДУ = "mines >= 1 and gold >= 10";
  private static final Поручение ДВЕ_ШАХТЫ = Поручение.скорее("mines >= 2").сВехой(МЕЖДУ, "1");

  /** An event that changes nothing here, but brings in the search for games with mechanics. */
  private static final String СОБЫТИЕ = "events: {gift: {at: 50, gain: {gold: 1}}}";

  private static Модель модель(String добавка) throws IOException {
    return Игры.модель(Files.readString(Path.of(ИГРА)) + "\n" + добавка);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", СОБЫТИЕ})
  void вехаМеждуЗаказамиТребуетДвухДействий(String добавка) throws IOException {
    Модель модель = модель(добавка);
    assertThat(модель.оптимизировать(ДВЕ_ШАХТЫ.сПределомДействий(1)).статус())
        .isEqualTo(Оптимум.Статус.НЕВОЗМОЖЕН);
    for (var поручение : List.of(ДВЕ_ШАХТЫ, ДВЕ_ШАХТЫ.сПределомДействий(2))) {
      Оптимум оптимум = модель.оптимизировать(поручение);
      assertThat(оптимум.статус()).isEqualTo(Оптимум.Статус.ОПТИМАЛЕН);
      assertThat(Игры.шаги(оптимум.итог())).containsExactly("buy 1", "buy 1");
    }
  }

  @Test
  void пределДействийОставляетОднуШахтуКГоризонту() throws IOException {
    var поручение = Поручение.максимум("mines", "1").сВехой(МЕЖДУ, "1");
    assertThat(Игры.шаги(модель("").оптимизировать(поручение.сПределомДействий(2)).итог()))
        .containsExactly("buy 1", "wait 1");
    assertThat(Игры.шаги(модель("").оптимизировать(поручение).итог()))
        .containsExactly("buy 1", "buy 1", "wait 1");
  }

  /** Three mines are bought one by one, from 30 gold. */
  @ParameterizedTest
  @CsvSource({
    "mines >= 1, 3",
    "mines == 1, 1 2",
    "mines == 2, 2 1",
    "mines >= 1 and gold >= 10, 2 1",
    "mines >= 1 and 10 / gold > 0, 2 1",
    "mines != 0 and mines != 2, 1 2"
  })
  void судьяСливаетЗаказыПокаВехаДержится(String условие, String партии) throws IOException {
    var игра = Игры.игра(Files.readString(Path.of(ИГРА)).replace("gold: 20", "gold: 30"));
    Запрос основа = Запросы.скорее(игра, "mines >= 3");
    var запрос =
        new Запрос(
            основа.начало(),
            основа.цельПоиска(),
            List.of(new Запрос.Веха(Запросы.формула(игра, условие), Дробь.ОДИН)),
            OptionalInt.empty(),
            основа.расписание(),
            основа.действия());
    Шаг покупка = new Шаг.Заказать(игра.действие("buy").orElseThrow(), Дробь.ОДИН);
    List<Шаг> шаги = Судья.рассудить(запрос, Collections.nCopies(3, покупка)).orElseThrow().шаги();
    assertThat(шаги).map(шаг -> шаг.единиц().кратко()).containsExactly(партии.split(" "));
    assertThat(Судья.рассудить(запрос, шаги)).isPresent();
  }
}
