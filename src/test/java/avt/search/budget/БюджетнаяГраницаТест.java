package avt.search.budget;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.model.СчётчикРаботы;
import avt.rules.Действительность;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.ОценкиУзлов;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаЦены;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.Искатель;
import avt.world.Достижимость;
import avt.world.Заходы;
import avt.Игры;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class БюджетнаяГраницаТест {
  /** Mines cost 100, 200 and 400, and each adds 1 to an income of 1. */
  private static final Действительность ШАХТЫ =
      Игры.игра(
          """
          format: 1
          clock: {period: 1s, ticks_per_period: 1}
          start: {gold: 0, earned: 0, mines: 0, statues: 0}
          production: {gold: {rate: 1 + mines}, earned: {rate: 1 + mines}}
          actions:
            mine: {cost: {gold: 100 * 2^mines}, gain: {mines: 1}, limit: 3}
            statue: {cost: {gold: 900}, gain: {statues: 1}}
          """);

  private static Искатель бюджет(ЗадачаПоиска задача) {
    var свойства = new СвойстваЗадачи(задача, Достижимость.из(задача.запрос.начало()));
    var затраты = new МодельЗатрат(свойства, свойства.действия);
    return new БюджетнаяГраница(
        затраты,
        new ОценкиУзлов(
            new ШкалаЦены(задача, свойства), затраты, задача.наВремя, new СчётчикРаботы()));
  }

  private static double граница(Запрос запрос, int работа) {
    return Запросы.одним(БюджетнаяГраницаТест::бюджет, запрос, работа)
        .граница()
        .orElseThrow()
        .примерно();
  }

  @Test
  void заработанноеВложеноЦеликом() {
    // 100 / 1 + 200 / 2 + 400 / 3 to the mines, and 1300 / 4 after.
    assertThat(граница(Запросы.скорее(ШАХТЫ, "earned >= 2000"), 200)).isBetween(650.0, 659.0);
  }

  @Test
  void ценаМишениДоходаНеДаёт() {
    // Two mines take 200, and the statue 900 / 3; with three it would be 334 + 225.
    assertThat(граница(Запросы.скорее(ШАХТЫ, "statues >= 1"), 200)).isBetween(490.0, 500.0);
  }

  @Test
  void накопленноеНеВложено() {
    // Two mines by 200 leave 3 * 300; three by 334 leave 4 * 166 + 2.
    assertThat(граница(Запросы.максимум(ШАХТЫ, "gold", 500), 200)).isBetween(900.0, 925.0);
  }

  @Test
  void короткийВизитНеПропущен() {
    // Visits come at 3001 and 6002. The first buys every mine, which leaves 3999 s at 4.
    Запрос всегда = Запросы.максимум(ШАХТЫ, "earned", 7000);
    var заходы =
        new Заходы(Дробь.НОЛЬ, Дробь.из(3001), List.of(Дробь.НОЛЬ), Дробь.ДВА, Optional.empty());
    var запрос =
        new Запрос(
            всегда.начало(),
            всегда.цельПоиска(),
            List.of(),
            OptionalInt.empty(),
            заходы,
            всегда.действия());
    assertThat(граница(запрос, 200)).isBetween(3001.0 + 3999 * 4, 19_500.0);
  }

  @Test
  void триШагаПоднимаютДоходОдинРаз() {
    // Two mines at 300 and then 1700 / 3 beat one at 100, and three at 700.
    assertThat(граница(Запросы.скорее(ШАХТЫ, "earned >= 2000").сПределом(3), 400))
        .isBetween(850.0, 867.0);
  }

  @Test
  void междуЗаходамиДоходСтоит() {
    // 400 at the first check-in buy two mines, and 1600 at the second the third.
    Запрос простой = Запросы.скорее(ШАХТЫ, "earned >= 2000");
    var заходы = new Заходы(Дробь.НОЛЬ, Дробь.из(400), Optional.empty());
    var запрос =
        new Запрос(
            простой.начало(),
            простой.цельПоиска(),
            List.of(),
            OptionalInt.empty(),
            заходы,
            простой.действия());
    assertThat(граница(запрос, 200)).isEqualTo(900);
  }

  /** The optimum, 1625, and the plain budget bound, 1506, are from an independent program. */
  @Test
  void множителиИРастущиеЦены() {
    var запрос = Запросы.скорее(Запросы.файл("scenarios/cookies.yaml"), "baked >= 1e6");
    assertThat(граница(запрос, 500)).isBetween(1495.0, 1625.0);
  }
}
