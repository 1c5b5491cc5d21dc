package avt.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Запросы;
import avt.search.МалаяИгра;
import avt.search.Находка;
import avt.search.Оракул;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.world.Заходы;
import avt.world.Расписание;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ДорожкаТест {
  private static Действительность игра(String имя) {
    return Запросы.файл("src/test/resources/avt/search/heuristic/" + имя + ".yaml");
  }

  private static Действительность пример(String имя) {
    return Запросы.файл("scenarios/" + имя + ".yaml");
  }

  private static Запрос печенье() {
    return Запросы.скорее(пример("cookies"), "baked >= 10^6");
  }

  private static Находка найти(Запрос запрос, int работа) {
    return Поиск.одним(Дорожка::жадная, запрос, работа).лучшая().orElseThrow();
  }

  private static Запрос с(
      Запрос запрос, List<Запрос.Веха> вехи, Расписание расписание, String... действия) {
    return new Запрос(
        запрос.начало(),
        запрос.мишень(),
        вехи,
        запрос.пределДействий(),
        расписание,
        действия.length == 0
            ? запрос.действия()
            : Arrays.stream(действия)
                .map(имя -> запрос.игра().действие(имя).orElseThrow())
                .toList());
  }

  @Test
  void обеДорожкиСразуОбгоняютПростуюОкупаемость() {
    assertThat(найти(печенье(), 24).значение()).isLessThan(Дробь.из(1657));
    assertThat(Поиск.одним(Дорожка::лучевая, печенье(), 24).лучшая().orElseThrow().значение())
        .isLessThan(Дробь.из(1657));
  }

  @Test
  void строитТоЧегоНеДастОжидание() {
    assertThat(найти(Запросы.скорее(пример("marines"), "marines >= 12"), 60).значение())
        .isLessThanOrEqualTo(Дробь.из(150));
    assertThat(найти(Запросы.максимум(пример("geodes"), "geodes", 24), 60).значение())
        .isEqualTo(Дробь.из(9));
  }

  /** Without the quest the colony ends near 950. */
  @Test
  void находитКвестКолонииВПределахДействий() {
    Находка находка = найти(Запросы.максимум(пример("colony"), "population", 8).сПределом(73), 120);
    assertThat(находка.значение()).isGreaterThan(Дробь.из(1100));
    assertThat(находка.план().длина()).isLessThanOrEqualTo(73);
  }

  /** Every floor takes 3 periods, and the 40th earns the target in one more. */
  @Test
  void переходитНаТочныйМирЗаПределомМашинныхЧисел() {
    assertThat(найти(Запросы.скорее(игра("tower"), "gold >= 10^400"), 120).значение())
        .isEqualTo(Дробь.из(121));
  }

  /** A billion takes 1072 days of the first drill's ore. */
  @Test
  void ведётЦепочкуОбменовКрупнымиПартиями() {
    Запрос запрос = Запросы.скорее(игра("foundry"), "cash >= 10^9");
    Запрос безВложений = с(запрос, List.of(), Расписание.ВСЕГДА, "smelt", "forge", "sell");
    assertThat(найти(безВложений, 24).значение()).isBetween(Дробь.из(1071), Дробь.из(1072));
    assertThat(найти(запрос, 250).значение()).isLessThan(Дробь.из(50));
  }

  @Test
  void сбрасываетНажитоеКогдаЭтоОкупается() {
    Запрос запрос = Запросы.скорее(игра("prestige"), "earned >= 10^9");
    Дробь безСбросов =
        найти(с(запрос, List.of(), Расписание.ВСЕГДА, "stall", "shop"), 24).значение();
    assertThat(найти(запрос, 120).значение()).isLessThan(безСбросов.разделить(Дробь.из(20)));
  }

  /** All 590 sacks sell at 10 on the last day; the milestone takes 17 of them at 6. */
  @Test
  void ждётЛучшейЦеныИСоблюдаетВеху() {
    Запрос запрос = Запросы.максимум(игра("market"), "money", 59);
    Находка свободная = найти(с(запрос, List.of(), Расписание.ВСЕГДА, "sell"), 24);
    assertThat(свободная.значение()).isEqualTo(Дробь.из(5900));
    assertThat(свободная.план().длина()).isEqualTo(2);
    var веха = new Запрос.Веха(Запросы.формула(запрос.игра(), "money >= 100"), Дробь.из(5));
    assertThat(найти(с(запрос, List.of(веха), Расписание.ВСЕГДА, "sell"), 250).значение())
        .isEqualTo(Дробь.из(17 * 6 + 573 * 10));
  }

  @Test
  void заказываетТолькоВЗаходы() {
    var заходы = new Заходы(Дробь.НОЛЬ, Дробь.из(60), Optional.empty());
    Находка находка = найти(с(печенье(), List.of(), заходы), 60);
    assertThat(находка.значение()).isLessThan(Дробь.из(1850));
    assertThat(находка.план().переходы())
        .filteredOn(переход -> переход.шаг() instanceof Шаг.Заказать)
        .allMatch(переход -> переход.откуда().время().вЦелое() % 60 == 0);
  }

  @Test
  void доходитДоЦелиЗаТриллионыТактов() {
    Находка находка = найти(Запросы.скорее(пример("cookies"), "baked >= 10^17"), 120);
    assertThat(находка.значение())
        .isBetween(Дробь.из(1_000_000_000_000L), Дробь.из(2_000_000_000_000L));
  }

  @Test
  void сливаетПартииЧужогоПлана() {
    Запрос запрос = Запросы.максимум(игра("market"), "count(sell)", 40);
    var шаги = new ArrayList<Шаг>();
    for (int день = 0; день < 40; день++) {
      шаги.add(new Шаг.Подождать(Дробь.ОДИН));
      шаги.add(new Шаг.Заказать(запрос.действия().get(0), Дробь.из(10)));
    }
    var правила = new Правила(запрос);
    var труд = new Труд();
    var сокращение =
        new Сокращение(
            new Исполнитель(правила, труд, false, 0),
            new Чистовик(правила, труд).сОжиданиями(шаги));
    while (сокращение.шагнуть()) {
      assertThat(сокращение.лучший().оценка()).isEqualTo(правила.оценка(Дробь.из(400)));
    }
    assertThat(сокращение.лучший().итог().шаги())
        .containsExactly(
            new Шаг.Подождать(Дробь.из(40)),
            new Шаг.Заказать(запрос.действия().get(0), Дробь.из(400)));
  }

  @Test
  void повторяетсяИУходитКогдаИскатьНечего() {
    assertThat(найти(печенье(), 60).шаги().toString())
        .isEqualTo(найти(печенье(), 60).шаги().toString());
    Запрос запрос =
        с(Запросы.скорее(игра("market"), "fields >= 2"), List.of(), Расписание.ВСЕГДА, "sell");
    var доска = new Доска(запрос, Сводка.ПУСТАЯ, () -> false);
    assertThat(Дорожка.жадная(запрос).orElseThrow().искать(доска, 400)).isFalse();
    assertThat(доска.лучшая()).isEmpty();
  }

  @Test
  void почтиВсегдаРавнаПолномуПеребору() {
    var промахи = new ArrayList<МалаяИгра>();
    for (int зерно = 0; зерно < 60; зерно++) {
      МалаяИгра игра = МалаяИгра.из(зерно);
      Optional<Дробь> лучшее = Оракул.решить(игра.запрос()).map(Находка::значение);
      if (лучшее.isPresent()
          && !лучшее.equals(
              Поиск.одним(Дорожка::жадная, игра.запрос(), 12).лучшая().map(Находка::значение))) {
        промахи.add(игра);
      }
    }
    assertThat(промахи).hasSizeLessThanOrEqualTo(2);
  }
}
