package avt.search.linear;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import avt.formula.Дробь;
import avt.model.СчётчикРаботы;
import avt.rules.Действительность;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаЦены;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.Искатель;
import avt.search.Находка;
import avt.search.Сводка;
import avt.world.Достижимость;
import avt.world.Заходы;
import avt.world.Расписание;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ЛинейнаяГраницаТест {
  private static final Запрос КОЛОНИЯ =
      Запросы.максимум(Запросы.файл("scenarios/colony.yaml"), "population", 8);
  private static final Действительность ЛЕСОПИЛКА =
      Запросы.файл("src/test/resources/linear/sawmill.yaml");

  private static Искатель линейная(ЗадачаПоиска задача) {
    var свойства = new СвойстваЗадачи(задача, Достижимость.из(задача.запрос.начало()));
    return new ЛинейнаяГраница(
        свойства, свойства.действия, new ШкалаЦены(задача, свойства), new СчётчикРаботы());
  }

  private static Находка план(Запрос запрос, int работа) {
    return Запросы.одним(Запросы::движок, запрос, работа).лучшая().orElseThrow();
  }

  private static Дробь граница(Запрос запрос, int работа) {
    return Запросы.одним(ЛинейнаяГраницаТест::линейная, запрос, работа).граница().orElseThrow();
  }

  private static Запрос сЗаходами(Дробь интервал) {
    return new Запрос(
        КОЛОНИЯ.начало(),
        КОЛОНИЯ.цельПоиска(),
        List.of(),
        OptionalInt.empty(),
        new Заходы(Дробь.НОЛЬ, интервал, Optional.empty()),
        КОЛОНИЯ.действия());
  }

  private static Запрос сВехой(Запрос запрос, String условие, long срок) {
    return new Запрос(
        запрос.начало(),
        запрос.цельПоиска(),
        List.of(new Запрос.Веха(Запросы.формула(запрос.игра(), условие), Дробь.из(срок))),
        OptionalInt.empty(),
        Расписание.ВСЕГДА,
        запрос.действия());
  }

  @Test
  void границаКолонииБлизкаКПлану() {
    long граница = граница(КОЛОНИЯ, 1200).вЦелое();
    assertTrue(граница >= 1156 && граница <= 1170, "" + граница);
  }

  /** The values are the optima of an independent integer model. */
  @Test
  void заходыДаютИзвестныеЗначения() {
    for (var случай : Map.of(6, 1130, 8, 1112, 12, 940).entrySet()) {
      Запрос запрос = сЗаходами(Дробь.из(случай.getKey(), 6));
      Сводка сводка = Запросы.одним(ЛинейнаяГраницаТест::линейная, запрос, 2000);
      assertEquals(Дробь.из(случай.getValue()), сводка.лучшая().orElseThrow().значение());
      long зазор = сводка.граница().orElseThrow().вЦелое() - случай.getValue();
      assertTrue(зазор >= 0 && зазор <= (случай.getKey() == 12 ? 2 : 0), случай + ": " + зазор);
    }
  }

  /** 160 fuel takes a plant, and a plant 1000 energy: more than one period's labour can buy. */
  @Test
  void невыполнимаяВехаОпровергнута() {
    assertTrue(
        Запросы.одним(ЛинейнаяГраницаТест::линейная, сВехой(КОЛОНИЯ, "fuel >= 160", 1), 200)
            .невозможно()
            .isPresent());
  }

  @Test
  void срокПланаНедалёкОтГраницы() {
    Запрос запрос = Запросы.скорее(ЛЕСОПИЛКА, "boats >= 40");
    double отношение = план(запрос, 500).значение().примерно() / граница(запрос, 500).примерно();
    assertTrue(отношение >= 1 && отношение < 1.5, "" + отношение);
  }
}
