package avt;

import static org.assertj.core.api.Assertions.assertThat;

import avt.input.Загрузчик;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixed 550M start, against the figures of a plain policy that does no search. */
class КвестТест {
  private static final Path КВЕСТ = Path.of("scenarios/quest.yaml");
  private static final Настройки ВОСЕМЬ = Настройки.ОБЫЧНЫЕ.сГоризонтом("8");

  private static List<Long> население(Сравнение сравнение, String имя) {
    return сравнение.сценарии().stream()
        .map(сценарий -> Игры.величина(сценарий.итог(), имя))
        .toList();
  }

  private static void сверить(Сравнение сравнение, long... политика) {
    assertThat(сравнение.сценарии())
        .extracting(ИтогСценария::имя)
        .containsExactly(
            "quest, early, not two_plants",
            "quest, not early, not two_plants",
            "quest, early, two_plants",
            "quest, not early, two_plants",
            "not quest");
    for (int и = 0; и < политика.length; и++) {
      assertThat(население(сравнение, "population").get(и)).isBetween(политика[и], 1158L);
    }
    assertThat(сравнение.гипотезы())
        .extracting(ИтогГипотезы::вердикт)
        .containsExactly(Вердикт.ВЕРНА, Вердикт.ВЕРНА, Вердикт.НЕВЕРНА);
  }

  @Test
  void наОбщийМоментКаждыйПланПроходитЧерезПустойСклад() {
    var сравнение = Модель.загрузить(КВЕСТ).сравнить(Настройки.ОБЫЧНЫЕ);
    сверить(сравнение, 1120, 1100, 1046, 1030, 922);
    var игра = Загрузчик.загрузить(КВЕСТ, Map.of()).игра();
    var склад =
        игра.величины().stream()
            .filter(
                величина -> List.of("steel", "goods", "energy", "labour").contains(величина.имя()))
            .toList();
    for (ИтогСценария сценарий : сравнение.сценарии()) {
      assertThat(Игры.проиграть(игра, сценарий.итог()))
          .anyMatch(
              мир ->
                  мир.время().десятичная(12).compareTo(сценарий.времяФинала().orElseThrow()) == 0
                      && склад.stream()
                          .allMatch(величина -> мир.величина(величина.номер()).ноль()));
    }
  }

  @Test
  void наГоризонтеВосемь() {
    var сравнение = Модель.загрузить(КВЕСТ).сравнить(ВОСЕМЬ);
    сверить(сравнение, 1156, 1134, 1078, 1062, 950);
    assertThat(сравнение.победитель().orElseThrow().итог().план()).hasSizeLessThanOrEqualTo(500);
    var люди = население(сравнение, "population");
    assertThat(сравнение.гипотезы())
        .extracting(гипотеза -> гипотеза.перевес().orElseThrow().longValueExact())
        .containsExactly(
            люди.get(0) - люди.get(4), люди.get(0) - люди.get(1), люди.get(2) - люди.get(0));
    assertThat(население(Модель.загрузить(КВЕСТ).сравнить(ВОСЕМЬ.безКеша()), "population"))
        .isEqualTo(люди);
  }

  @Test
  void безСталиУчтеныВсеШестьПорядков() {
    var этап =
        Модель.загрузить(КВЕСТ, Map.of("steel", "0")).сравнить(ВОСЕМЬ).сценарии().stream()
            .filter(сценарий -> сценарий.имя().equals("quest, early, not two_plants"))
            .findFirst()
            .orElseThrow()
            .этапы()
            .get(0);
    long построено =
        Stream.concat(
                этап.планы().stream().map(план -> план.способ().toString()),
                этап.отсечено().stream().map(план -> план.что().toString()))
            .filter(способ -> способ.contains(" before "))
            .count();
    assertThat(построено).isEqualTo(6);
  }

  @Test
  void другиеНачалаДаютЗаконныеПланыИДругихПобедителей() {
    var победители = new HashSet<String>();
    for (var замены :
        List.of(
            Map.of("population", "100"),
            Map.of("population", "1500"),
            Map.of("steel", "0"),
            Map.of("fuel", "0"),
            Map.of("fuel", "160"))) {
      var сравнение = Модель.загрузить(КВЕСТ, замены).сравнить(ВОСЕМЬ);
      assertThat(сравнение.сценарии()).allMatch(ИтогСценария::действителен);
      сравнение
          .сценарии()
          .forEach(
              сценарий ->
                  Игры.проиграть(Загрузчик.загрузить(КВЕСТ, замены).игра(), сценарий.итог()));
      победители.add(сравнение.победитель().orElseThrow().имя());
    }
    assertThat(победители)
        .contains("not quest", "quest, early, two_plants", "quest, early, not two_plants");
  }

  @Test
  void переименованиеНеМеняетЧисел(@TempDir Path папка) throws IOException {
    var паспорт = Модель.загрузить(КВЕСТ).описать().паспорт();
    var имена = Stream.concat(паспорт.величины().stream(), паспорт.действия().stream()).toList();
    for (String файл : List.of("quest.yaml", "colony.yaml")) {
      String текст = Files.readString(КВЕСТ.resolveSibling(файл));
      for (String имя : имена) {
        текст = текст.replaceAll("\\b" + имя + "\\b", "имя" + (99 - имена.indexOf(имя)));
      }
      Files.writeString(папка.resolve(файл), текст);
    }
    assertThat(
            Модель.загрузить(папка.resolve("quest.yaml")).сравнить(ВОСЕМЬ).сценарии().stream()
                .map(ИтогСценария::оценки))
        .containsExactlyElementsOf(
            Модель.загрузить(КВЕСТ).сравнить(ВОСЕМЬ).сценарии().stream()
                .map(ИтогСценария::оценки)
                .toList());
  }

  @Test
  void безНаселенияВсеСценарииНедействительны() {
    var сравнение = Модель.загрузить(КВЕСТ, Map.of("population", "0")).сравнить(ВОСЕМЬ);
    assertThat(сравнение.сценарии())
        .hasSize(5)
        .allMatch(
            сценарий -> сценарий.причина().orElseThrow().toString().contains("clock cannot tick"));
  }

  @Test
  void морпехиНеПозжеПростойПолитики() {
    Path файл = Path.of("scenarios/marines.yaml");
    var политика =
        Map.of("one barracks", 291, "three barracks", 172, "workers, then three barracks", 178);
    for (ИтогСценария сценарий : Модель.загрузить(файл).сравнить(Настройки.ОБЫЧНЫЕ).сценарии()) {
      assertThat(сценарий.времяФинала().orElseThrow().intValueExact())
          .isLessThanOrEqualTo(политика.get(сценарий.имя()));
      assertThat(Игры.величина(сценарий.итог(), "marines")).isEqualTo(12);
      Игры.проиграть(Загрузчик.загрузить(файл, Map.of()).игра(), сценарий.итог());
    }
  }
}
