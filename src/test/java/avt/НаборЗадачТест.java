package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.app.РеестрМеханик;
import avt.input.Загрузчик;
import avt.search.Запросы;
import avt.world.Мир;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Keeps the questions that {@code bench/quality.py} asks readable. */
class НаборЗадачТест {
  private static final Pattern ВОПРОС =
      Pattern.compile("(\\S+) (?:--until '([^']+)'|--maximize (\\S+)).*");

  @ParameterizedTest(name = "{1}")
  @CsvFileSource(files = "bench/games/suite.csv", numLinesToSkip = 1)
  void играЧитаетсяИВопросЕщёНеРешён(
      String группа, String имя, String аргументы, BigDecimal рекорд) {
    var вопрос = ВОПРОС.matcher(аргументы);
    assertThat(вопрос.matches()).as("%s/%s", группа, имя).isTrue();
    Path файл = Path.of("bench/games", вопрос.group(1));
    var игра = Загрузчик.загрузить(файл, Map.of(), РеестрМеханик.ВСЕ).игра();
    Мир начало = Мир.нулевой(игра);
    if (вопрос.group(2) != null) {
      assertThat(Запросы.формула(игра, вопрос.group(2)).верна(начало)).isFalse();
    } else {
      assertThat(Запросы.формула(игра, вопрос.group(3)).значение(начало).десятичная(12))
          .isLessThan(рекорд);
    }
  }
}
