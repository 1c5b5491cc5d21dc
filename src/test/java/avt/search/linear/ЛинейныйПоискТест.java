package avt.search.linear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Находка;
import avt.search.Оракул;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.world.Заходы;
import avt.world.Расписание;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ЛинейныйПоискТест {
  private static final Запрос КОЛОНИЯ =
      Запросы.максимум(Запросы.файл("scenarios/colony.yaml"), "population", 8);
  private static final Действительность ЛЕСОПИЛКА =
      Запросы.файл("src/test/resources/linear/sawmill.yaml");

  private static Находка план(Запрос запрос, int работа) {
    return Поиск.одним(ИскательПлана::для, запрос, работа).лучшая().orElseThrow();
  }

  private static Дробь граница(Запрос запрос, int работа) {
    return Поиск.одним(ИскательГраницы::для, запрос, работа).граница().orElseThrow();
  }

  private static Запрос сЗаходами(Дробь интервал) {
    return new Запрос(
        КОЛОНИЯ.начало(),
        КОЛОНИЯ.мишень(),
        List.of(),
        OptionalInt.empty(),
        new Заходы(Дробь.НОЛЬ, интервал, Optional.empty()),
        КОЛОНИЯ.действия());
  }

  private static Запрос сВехой(Запрос запрос, String условие, long срок) {
    return new Запрос(
        запрос.начало(),
        запрос.мишень(),
        List.of(new Запрос.Веха(Запросы.формула(запрос.игра(), условие), Дробь.из(срок))),
        OptionalInt.empty(),
        Расписание.ВСЕГДА,
        запрос.действия());
  }

  @Test
  void колонияДогоняетПростуюПолитикуЗаМеньшееЧислоДействий() {
    Находка находка = план(КОЛОНИЯ, 1500);
    assertTrue(находка.значение().вЦелое() >= 1156, находка.значение().toString());
    assertTrue(находка.план().длина() < 987);
  }

  @Test
  void границаКолонииБлизкаКПлану() {
    long граница = граница(КОЛОНИЯ, 1200).вЦелое();
    assertTrue(граница >= 1156 && граница <= 1167, "" + граница);
  }

  @Test
  void короткийПланПочтиНеХуже() {
    Находка находка = план(КОЛОНИЯ.сПределом(73), 1500);
    assertTrue(находка.значение().вЦелое() >= 1142);
    assertTrue(находка.план().длина() <= 73);
  }

  /** The values are the optima of an independent integer model. */
  @Test
  void заходыДаютИзвестныеЗначения() {
    for (var случай : Map.of(6, 1130, 8, 1112, 12, 940).entrySet()) {
      Запрос запрос = сЗаходами(Дробь.из(случай.getKey(), 6));
      assertEquals(Дробь.из(случай.getValue()), план(запрос, 300).значение());
      long зазор = граница(запрос, 200).вЦелое() - случай.getValue();
      assertTrue(зазор >= 0 && зазор <= 2, случай + ": " + зазор);
    }
  }

  /** 160 fuel takes a plant, and a plant 1000 energy: more than one period's labour can buy. */
  @Test
  void невыполнимаяВехаОпровергнута() {
    assertTrue(
        Поиск.одним(ИскательГраницы::для, сВехой(КОЛОНИЯ, "fuel >= 160", 1), 200)
            .невозможно()
            .isPresent());
  }

  @Test
  void выполнимаяВехаПройдена() {
    Находка находка = план(сВехой(КОЛОНИЯ, "fuel_plants >= 2", 3), 700);
    assertEquals(
        Дробь.ДВА,
        находка.план().мир().счёт(КОЛОНИЯ.игра().действие("build_fuel_plant").orElseThrow()));
  }

  @Test
  void срокПланаНедалёкОтГраницы() {
    Запрос запрос = Запросы.скорее(ЛЕСОПИЛКА, "boats >= 40");
    double отношение = план(запрос, 500).значение().примерно() / граница(запрос, 500).примерно();
    assertTrue(отношение >= 1 && отношение < 1.5, "" + отношение);
  }

  @Test
  void оракулНикогдаНеПревосходитГраницу() {
    int границ = 0;
    int точных = 0;
    int игр = 150;
    for (int зерно = 0; зерно < игр; зерно++) {
      var игра = МалаяИгра.из(зерно);
      Запрос запрос = игра.запрос();
      Сводка сводка = Поиск.одним(ИскательГраницы::для, запрос, 25);
      Находка лучшая = Оракул.решить(запрос).orElse(null);
      if (лучшая == null) {
        continue;
      }
      assertTrue(сводка.невозможно().isEmpty(), игра.текст());
      assertFalse(
          запрос
              .мишень()
              .лучше(
                  Поиск.одним(ИскательПлана::для, запрос, 10).лучшая().orElse(лучшая).значение(),
                  лучшая.значение()),
          игра.текст());
      if (сводка.граница().isPresent()) {
        assertFalse(запрос.мишень().лучше(лучшая.значение(), сводка.граница().get()), игра.текст());
        границ++;
        точных += сводка.граница().get().equals(лучшая.значение()) ? 1 : 0;
      }
    }
    assertTrue(границ > игр / 3 && точных > границ / 2, границ + " bounds, " + точных + " exact");
  }
}
