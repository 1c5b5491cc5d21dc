package avt.mechanics.cohorts;

import static avt.mechanics.cohorts.КогортыТест.ждать;
import static avt.mechanics.cohorts.КогортыТест.заказать;
import static avt.mechanics.cohorts.КогортыТест.чему;
import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.Игры;
import java.util.HashSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped universe's rules, each on a start small enough to work by hand. */
class ВселеннаяТест {
  private static Мир мир(String правки) {
    return Мир.нулевой(Игры.игра("format: 1\nextends: ../scenarios/universe.yaml\n" + правки));
  }

  private static Мир сВодородом() {
    return мир("define: {size: 0}\nactions: {feed: {gain: {new_auto_hydrogen: 1}}}");
  }

  @Test
  void бурыеКарликиОплаченыАвансом() {
    Мир первые = ждать(заказать(сВодородом(), "feed", 500), 1);
    assertThat(чему(первые, "hot_brown_dwarf", "auto_hydrogen", "dwarf_fuel"))
        .containsExactly(5L, 499L, 5L);
    Мир вторые = ждать(заказать(первые, "feed", 500), 1);
    assertThat(чему(вторые, "hot_brown_dwarf", "auto_hydrogen", "dwarf_fuel"))
        .containsExactly(10L, 999L, 0L);
  }

  @Test
  void досрочныйКарликВычитаетсяИзКвоты() {
    Мир начало = сВодородом();
    var послеПервого = new HashSet<Long>();
    for (int зерно = 0; зерно < 12; зерно++) {
      Мир мир = ждать(заказать(начало.сЗерном(зерно), "feed", 50), 1);
      послеПервого.addAll(чему(мир, "hot_brown_dwarf"));
      // With no new hydrogen there is no new draw.
      assertThat(чему(ждать(мир, 5), "hot_brown_dwarf")).isEqualTo(чему(мир, "hot_brown_dwarf"));
      assertThat(чему(ждать(заказать(мир, "feed", 50), 1), "hot_brown_dwarf")).containsExactly(1L);
    }
    assertThat(послеПервого).containsExactlyInAnyOrder(0L, 1L);
  }

  @Test
  void множительИЧислоСтадий() {
    Мир мир = мир("define: {size: 3e-27}\ncohorts: {sums: {stages: {of: civilisation, each: 1}}}");
    assertThat(чему(мир, "10 * multiplier(1)", "multiplier(10)", "multiplier(19)", "stages"))
        .containsExactly(1L, 1L, 10L, 43L);
    assertThat(чему(мир, "red_dwarf", "yellow_dwarf", "blue_giant")).containsExactly(30L, 6L, 0L);
  }

  @Test
  void металличностьБерётсяДоОплаты() {
    // Metals are 1% of the mass: 0.4 ln(1.11) + 0.88 = 0.921744, and a star has 0.2 of that.
    Мир мир = мир("define: {size: 0}\nstart: {hydrogen: 990000, metals: 10000}");
    assertThat(чему(заказать(мир, "make_red_dwarf", 300_000), "habitable", "free(habitable)"))
        .containsExactly(55_304L, 0L);
  }

  @ParameterizedTest
  @CsvSource({"10, 250, 2500", "19, 2500, 3625"})
  void попыткаМиллионаПланет(int агрессия, long вперёд, long назад) {
    Мир мир = мир("define: {size: 0}\nstart: {habitable: 1e6, aggression: " + агрессия + "}");
    // The attempt takes five million years, and its window 125,000 more.
    assertThat(чему(ждать(мир, 11), "eon1", "rocky", "habitable"))
        .containsExactly(вперёд, назад, 1_000_000 - вперёд - назад);
  }

  @Test
  void взрывЩадитЗащищённых() {
    Мир мир =
        мир(
            """
            define: {size: 0, years_per_period: 2, blast_factor: 0.25, density: 0.5}
            start: {red_dwarf: 100, gamma_burst: 40, habitable: 1000, c1_3: 1000}
            """);
    assertThat(чему(ждать(мир, 1), "habitable", "rocky", "c1_3", "free(c1_3)"))
        .containsExactly(950L, 50L, 1000L, 0L);
  }

  @Test
  void интеграцияСрабатываетДважды() {
    // One settler of each ethic: d goes to the first space stage, m and c to the second.
    Мир мир =
        ждать(
            мир(
                """
                define: {size: 0, years_per_period: 5e7}
                start: {red_dwarf: 10, settlers: 6}
                cohorts:
                  kinds:
                    stellar: {lifespan: 1e12}
                    settlers:
                      traits: ethic
                      lifespan: 1
                      outcomes:
                        first: {chance: trend == 3, to: c2_0}
                        second: {chance: trend == 0 or trend == 4, to: c2_1}
                """),
            1);
    assertThat(чему(мир, "integration_rate", "integration")).containsExactly(11L, 0L);
    Мир после = ждать(мир, 5);
    assertThat(чему(после, "integration", "federations + enlightenments + orders"))
        .containsExactly(2L, 2L);
    int номер =
        после.игра().величины().stream()
            .filter(величина -> величина.имя().equals("integration"))
            .findFirst()
            .orElseThrow()
            .номер();
    assertThat(после.остаток(номер)).isEqualTo(Дробь.из(3).разделить(Дробь.из(4)));
  }

  @ParameterizedTest
  @CsvSource({"256, 30", "3000000, 4000"})
  void исходыИнтеграцииРавновероятны(long раз, long разброс) {
    // The spread allowed is four to five standard deviations.
    Мир мир = ждать(мир("define: {size: 0}\nstart: {integration: " + раз + "}"), 1);
    assertThat(чему(мир, "federations", "enlightenments", "orders"))
        .allSatisfy(число -> assertThat(число).isBetween(раз / 3 - разброс, раз / 3 + разброс));
    assertThat(чему(мир, "federations + enlightenments + orders", "aggression"))
        .containsExactly(раз, 1L);
  }
}
