package avt.mechanics.cohorts;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.world.Шаг;
import avt.Игры;
import avt.Модель;
import avt.Ход;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded games against the mechanic's invariants. {@code -Davt.cohorts=3000} tries more. */
class СвойстваКогортТест {
  static LongStream зёрна() {
    return LongStream.range(0, Integer.getInteger("avt.cohorts", 12));
  }

  @ParameterizedTest
  @MethodSource("зёрна")
  void населениеСходится(long зерно) throws IOException {
    String текст = new СлучайныеКогорты(зерно).текст();
    var случай = new Random(зерно);
    Мир начало = Мир.нулевой(Игры.игра(текст)).сЖурналом();
    Мир мир = начало;
    var план = new ArrayList<Ход>();
    for (int и = 0; и < 6; и++) {
      String действие = СлучайныеКогорты.ДЕЙСТВИЯ.get(случай.nextInt(6));
      Optional<Мир> после =
          мир.после(new Шаг.Заказать(мир.игра().действие(действие).orElseThrow(), Дробь.ОДИН));
      if (после.isPresent()) {
        план.add(Ход.из(действие, 1));
        мир = после.get();
      }
      int тактов = 1 + случай.nextInt(12);
      план.add(Ход.из(Ход.ОЖИДАНИЕ, тактов));
      Мир прыжком = КогортыТест.ждать(мир, тактов);
      for (int такт = 0; такт < тактов; такт++) {
        проверить(мир, текст);
        мир = КогортыТест.ждать(мир, 1);
      }
      assertThat(прыжком.хеш()).as("a wait and its ticks in%n%s", текст).isEqualTo(мир.хеш());
      баланс(начало, прыжком, текст);
    }
    Модель модель = Игры.модель(текст);
    int пауза = случай.nextInt(план.size());
    Path файл = Игры.файл(модель.повторить(план.subList(0, пауза)).сохранение().текст());
    assertThat(
            модель
                .сСохранением(файл)
                .повторить(план.subList(пауза, план.size()))
                .сохранение()
                .текст())
        .as("a save in%n%s", текст)
        .isEqualTo(модель.повторить(план).сохранение().текст());
  }

  private static void баланс(Мир начало, Мир конец, String текст) {
    // What an order under way holds is in no line of the ledger.
    for (int и = 0; конец.заказы().isEmpty() && и < конец.игра().величины().size(); и++) {
      assertThat(начало.величина(и).плюс(конец.журнал().orElseThrow().прирост(и)))
          .as("the ledger of%n%s", текст)
          .isEqualTo(конец.величина(и));
    }
  }

  private static void проверить(Мир мир, String текст) {
    var когорты = Iterables.getOnlyElement(Iterables.filter(мир.механики(), Когорты.class));
    Население население = мир.доля(когорты);
    var нарушено = new ArrayList<String>();
    BiConsumer<String, Boolean> верно =
        (что, так) -> {
          if (!так) {
            нарушено.add(что);
          }
        };
    var занято = new Дробь[] {Дробь.НОЛЬ, Дробь.НОЛЬ};
    for (Род род : когорты.правила.роды()) {
      Население.Когорта своя = население.когорты().get(род.номер());
      Дробь число = мир.величина(род.величина());
      верно.accept(
          род.имя() + " traits",
          число.equals(Дробь.из(своя.число()))
              && своя.черты().stream().allMatch(черта -> черта.signum() >= 0));
      верно.accept(
          род.имя() + " batches",
          своя.партии().stream().allMatch(партия -> партия.число().signum() > 0)
              && своя.партии().stream()
                  .map(ПартияОсобей::число)
                  .reduce(BigInteger.ZERO, BigInteger::add)
                  .equals(род.жизнь().isPresent() ? своя.число() : BigInteger.ZERO));
      верно.accept(род.имя() + " free", своя.свободных().signum() >= 0);
      своя.хозяева()
          .forEach(
              (хозяин, гостей) ->
                  верно.accept(
                      род.имя() + " hosts",
                      гостей.signum() > 0 && население.когорты().get(хозяин).число().signum() > 0));
      for (Род.Нужда нужда : род.нужды()) {
        занято[нужда.бюджет()] =
            занято[нужда.бюджет()].плюс(число.умножить(нужда.сколько().значение(мир)));
      }
    }
    for (int и = 0; и < занято.length; и++) {
      верно.accept(
          "budget " + и, !занято[и].больше(когорты.правила.бюджеты().get(и).запас().значение(мир)));
    }
    // Destruction turns other kinds into guests too, and never takes a guest away.
    BigInteger лишних =
        население.когорты().subList(0, 3).stream()
            .map(Население.Когорта::число)
            .reduce(население.когорты().get(8).рождено().shiftLeft(1).negate(), BigInteger::add);
    boolean разрушения = текст.contains("destroys:") || текст.matches("(?s).*blast: \\d.*");
    верно.accept("guests", разрушения ? лишних.signum() >= 0 : лишних.signum() == 0);
    if (!нарушено.isEmpty()) {
      throw new AssertionError(нарушено + " at " + мир.время().кратко() + " in\n" + текст);
    }
  }
}
