package avt.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.message.Отказ;
import avt.rules.Величина;
import avt.Игры;
import avt.СлучайнаяИгра;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class МирТест {
  private static Мир мир(String игра) {
    return Мир.нулевой(Игры.игра("clock: {period: 1s, ticks_per_period: 2}\n" + игра));
  }

  private static Мир ждать(Мир мир, long тактов) {
    return мир.после(new Шаг.Подождать(Дробь.из(тактов))).orElseThrow();
  }

  private static Шаг.Заказать заказ(Мир мир, long единиц) {
    return new Шаг.Заказать(мир.игра().действия().get(0), Дробь.из(единиц));
  }

  private static String запасы(Мир мир) {
    return Arrays.toString(мир.состояние().копияВеличин());
  }

  @Property(seed = "1", tries = 300)
  void ожиданиеРавноОтдельнымТактам(@ForAll long зерно) {
    var случай = new СлучайнаяИгра(зерно);
    Мир мир = Мир.нулевой(Игры.игра(случай.игра()));
    for (int круг = 0; круг < 5; круг++) {
      int тактов = 1 + случай.до(40);
      Мир поОдному = мир;
      for (int и = 0; и < тактов; и++) {
        поОдному = ждать(поОдному, 1);
      }
      мир = ждать(мир, тактов);
      assertThat(мир.суть()).isEqualTo(поОдному.суть());
      мир =
          мир.после(
                  new Шаг.Заказать(
                      мир.игра().действия().get(случай.до(4)), Дробь.из(1 + случай.до(2))))
              .orElse(мир);
    }
  }

  @Property(seed = "2", tries = 300)
  void кратчайшееОжиданиеИДостижимостьСходятсяСИгрой(@ForAll long зерно) {
    var случай = new СлучайнаяИгра(зерно);
    Мир мир = Мир.нулевой(Игры.игра(случай.игра()));
    var границы = Достижимость.из(мир);
    for (int круг = 0; круг < 8; круг++) {
      var заказ =
          new Шаг.Заказать(мир.игра().действия().get(случай.до(4)), Дробь.из(1 + случай.до(2)));
      Мир потом = мир;
      int тактов = 0;
      for (; тактов < 60 && потом.после(заказ).isEmpty(); тактов++) {
        потом = ждать(потом, 1);
      }
      if (тактов < 60) {
        assertThat(((Ожидание.Исход.Дождались) Ожидание.доЗаказа(мир, заказ)).тактов())
            .isEqualTo(Дробь.из(тактов));
        assertThat(границы.невозможно(заказ.действие())).isFalse();
      }
      мир = потом.после(заказ).orElse(потом);
      for (Величина величина : мир.игра().величины()) {
        Отрезок отрезок = границы.границы(величина.переменная());
        assertThat(отрезок.вместеС(Отрезок.точка(мир.величина(величина.номер()))))
            .isEqualTo(отрезок);
      }
    }
  }

  @Test
  void потолокНеОтнимаетЗапасИНеТрогаетОстаток() {
    Мир мир =
        ждать(
            мир(
                "start: {a: 0, b: 9, c: 1}\nproduction: {a: {rate: 1.5, cap: 2}, b: {rate: 1, cap: 5}, c: {rate: -1}}"),
            5);
    assertThat(запасы(мир)).isEqualTo("[2, 9, 0]");
    assertThat(мир.состояние().остаток(0)).isEqualTo(Дробь.из(3, 4));
    assertThat(мир.состояние().остаток(2)).isEqualTo(Дробь.НОЛЬ);
  }

  @Test
  void долгоеОжиданиеПрыгаетЧерезПеременуСкорости() {
    Мир мир =
        ждать(
            мир(
                "start: {a: 0, b: 0}\nproduction: {a: {rate: 2}, b: {rate: \"if(a < 1000, 2, 4)\"}}"),
            1_000_000_000_000L);
    assertThat(запасы(мир)).isEqualTo("[1000000000000, 1999999999000]");
  }

  @Test
  void занятоеВозвращаетсяВместеСВыручкой() {
    Мир начало =
        мир(
            "start: {a: 5, w: 3, b: 0}\nactions: {x: {cost: {a: 1.5}, uses: {w: 1}, delay: 1.2, gain: {b: 0.5}}}");
    Мир заказано = начало.после(заказ(начало, 3)).orElseThrow();
    assertThat(запасы(ждать(заказано, 2))).isEqualTo("[0, 0, 0]");
    assertThat(запасы(ждать(заказано, 3))).isEqualTo("[0, 3, 1]");
  }

  @Test
  void равныеСостоянияОдинОбъектАМирыВсегдаНовые() {
    Мир начало = мир("start: {a: 0}\nproduction: {a: {rate: 1}}");
    assertThat(ждать(ждать(начало, 1), 2).состояние()).isSameAs(ждать(начало, 3).состояние());
    assertThat(ждать(начало, 3)).isNotEqualTo(ждать(начало, 3));
  }

  @Test
  void соседниеЗаказыСливаютсяТолькоПриТомЖеМире() {
    Мир начало = мир("start: {a: 9, b: 0}\nactions: {x: {cost: {a: 1}, gain: {b: 1.5}}}");
    План план = План.от(начало);
    for (long единиц : new long[] {2, 1, 1}) {
      план =
          план.затем(заказ(начало, единиц), план.мир().после(заказ(начало, единиц)).orElseThrow());
    }
    assertThat(план.переходы())
        .extracting(переход -> переход.шаг().единиц().вЦелое())
        .containsExactly(3L, 1L);
  }

  @Test
  void отрицательнаяЦенаНазываетФормулуИВремя() {
    Мир мир = ждать(мир("start: {a: 9}\nactions: {x: {cost: {a: 1 - time}}}"), 4);
    assertThatThrownBy(() -> мир.после(заказ(мир, 1)))
        .isInstanceOf(Отказ.class)
        .hasMessageContaining(":3:")
        .hasMessageContaining("`1 - time` at period 2");
  }
}
