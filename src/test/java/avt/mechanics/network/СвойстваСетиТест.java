package avt.mechanics.network;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Величина;
import avt.world.Журнал;
import avt.world.Мир;
import avt.world.Участок;
import avt.world.Шаг;
import avt.Игры;
import avt.Модель;
import avt.Ход;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded networks against the oracle. {@code -Davt.networks=3000} tries more of them. */
class СвойстваСетиТест {
  static LongStream зёрна() {
    return LongStream.range(0, Integer.getInteger("avt.networks", 32));
  }

  static Мир ждать(Мир мир, long тактов) {
    return мир.после(new Шаг.Подождать(Дробь.из(тактов))).orElseThrow();
  }

  static Сеть сеть(Мир мир) {
    return (Сеть) мир.механики().get(0);
  }

  private static BigFraction дробь(Дробь число) {
    return new BigFraction(число.числитель(), число.знаменатель());
  }

  @ParameterizedTest
  @MethodSource("зёрна")
  void прыжокРавенШагамИОбразцу(long зерно) throws IOException {
    var сеть = new СлучайнаяСеть(зерно);
    String текст = сеть.текст(сеть.цеха);
    Мир начало = Мир.нулевой(Игры.игра(текст), 0, true);
    var образец = new Образец(сеть);
    Мир шагами = начало;
    int тактов = 100 + (int) (зерно * 37 % 200);
    for (int и = 0; и < тактов; и++) {
      шагами = ждать(шагами, 1);
      образец.такт();
    }
    сверить(шагами, образец, текст);
    Мир прыжком = ждать(начало, тактов);
    assertThat(прыжком.хеш()).as(текст).isEqualTo(шагами.хеш());
    баланс(начало, прыжком, текст);
    for (int и = 0; и < сеть(начало).правила().звенья().size(); и++) {
      assertThat(потери(прыжком, и)).as(текст).isEqualTo(потери(шагами, и));
    }
    if (!сеть.сПетлями) {
      var порядок = new ArrayList<>(сеть.цеха);
      Collections.shuffle(порядок, new Random(зерно));
      assertThat(ждать(Мир.нулевой(Игры.игра(сеть.текст(порядок))), тактов).хеш())
          .as(текст)
          .isEqualTo(прыжком.хеш());
    }
    Модель модель = Игры.модель(текст);
    Path файл = Игры.файл("");
    Files.writeString(файл, модель.повторить(ожидание(тактов / 3)).сохранение().текст());
    assertThat(
            модель.сСохранением(файл).повторить(ожидание(тактов - тактов / 3)).сохранение().текст())
        .as(текст)
        .isEqualTo(модель.повторить(ожидание(тактов)).сохранение().текст());
  }

  /** The time that a node was starved, and blocked. */
  private static List<Дробь> потери(Мир мир, int звено) {
    return сеть(мир).правила().звенья().get(звено).цикл().stream()
        .flatMap(цикл -> Stream.of(цикл.простой(), цикл.блокировка()))
        .map(ячейка -> мир.журнал().orElseThrow().счётчик("network", ячейка))
        .toList();
  }

  private static List<Ход> ожидание(int тактов) {
    return List.of(Ход.из("wait", тактов));
  }

  /** Long enough for parts to be run separately; the ticks to compare with make no skips. */
  @ParameterizedTest
  @MethodSource("зёрна")
  void долгийПрыжокРавенТактам(long зерно) {
    var сеть = new СлучайнаяСеть(зерно);
    String текст = сеть.текст(сеть.цеха);
    Мир начало = Мир.нулевой(Игры.игра(текст), 0, true);
    ПравилаСети правила = сеть(начало).правила();
    var такт =
        new Такт(
            правила,
            Такт.Наладка.из(правила, начало, Map.of()),
            начало,
            Участок.от(начало).orElseThrow().такт());
    Дробь[] было = начало.доля(сеть(начало)).ячейки().toArray(Дробь[]::new);
    правила.стыки().forEach((величина, стык) -> было[стык.запас()] = начало.величина(величина));
    Прямая[] ячейки = Stream.of(было).map(Прямая::из).toArray(Прямая[]::new);
    int тактов = 12_000;
    for (int и = 0; и < тактов; и++) {
      такт.выполнить(ячейки);
    }
    Дробь[] стало = Прокрутка.через(такт, было, Дробь.из(тактов), прошло -> {});
    var черновые = new HashSet<>(правила.снимки().values());
    правила.стыки().values().forEach(стык -> черновые.add(стык.снимок()));
    черновые.removeAll(правила.состояние().keySet());
    for (int и = 0; и < стало.length; и++) {
      if (!черновые.contains(и)) {
        assertThat(стало[и]).as("cell %d of%n%s", и, текст).isEqualTo(ячейки[и].значение());
      }
    }
  }

  private static void сверить(Мир мир, Образец образец, String текст) {
    assertThat(дробь(мир.время())).as(текст).isEqualTo(образец.время);
    List<Дробь> ячейки = мир.доля(сеть(мир)).ячейки();
    сеть(мир)
        .правила()
        .состояние()
        .forEach(
            (ячейка, имя) -> {
              String ключ = имя.звено() + имя.ресурс().map(что -> "." + что).orElse("");
              if (сеть(мир).правила().парные().containsValue(ячейка)) {
                ключ += ".in";
              }
              if (!имя.ключ().equals("shared")) {
                assertThat(дробь(ячейки.get(ячейка)))
                    .as("%s in%n%s", ключ, текст)
                    .isEqualTo(образец.запас(ключ));
              }
            });
    for (Величина величина : мир.игра().величины()) {
      assertThat(дробь(мир.величина(величина.номер())))
          .as(текст)
          .isEqualTo(образец.запас(величина.имя()));
      assertThat(дробь(мир.остаток(величина.номер())))
          .as(текст)
          .isEqualTo(образец.остатки.get(величина.имя()));
    }
  }

  /** The ledger balances, and each stock has changed by just its flows and its recipes. */
  private static void баланс(Мир начало, Мир конец, String текст) {
    Журнал журнал = конец.журнал().orElseThrow();
    for (int и = 0; и < конец.игра().величины().size(); и++) {
      assertThat(начало.величина(и).плюс(журнал.прирост(и))).as(текст).isEqualTo(конец.величина(и));
    }
    Дробь[] ждём = начало.доля(сеть(начало)).ячейки().toArray(Дробь[]::new);
    BiConsumer<Integer, Дробь> учесть = (куда, сколько) -> ждём[куда] = ждём[куда].плюс(сколько);
    IntFunction<Дробь> счёт = номер -> журнал.счётчик("network", номер);
    var неизвестные = new HashSet<Integer>();
    ПравилаСети правила = сеть(конец).правила();
    List<Звено> звенья = правила.звенья();
    for (Звено звено : звенья) {
      for (Звено.Вход вход : звено.входы()) {
        for (Звено.Связь связь : вход.связи()) {
          учесть.accept(вход.запас(), счёт.apply(связь.поток()));
          учесть.accept(связь.запас(), счёт.apply(связь.поток()).обратныйЗнак());
        }
        if (звено.цикл().isPresent()) {
          Формула норма = вход.норма().orElseThrow();
          if (норма.постоянна() && звено.копий().постоянна()) {
            Дробь заЦикл = норма.значение().умножить(звено.копий().значение());
            учесть.accept(
                вход.запас(),
                счёт.apply(звено.цикл().get().закрыто()).умножить(заЦикл).обратныйЗнак());
          } else {
            неизвестные.add(звено.запасы().get(вход.ресурс()));
          }
        }
      }
      звено.выходы().forEach(выход -> учесть.accept(выход.запас(), счёт.apply(выход.выпущено())));
      звено
          .сдачи()
          .forEach(сдача -> учесть.accept(сдача.запас(), счёт.apply(сдача.поток()).обратныйЗнак()));
    }
    звенья.stream()
        .flatMap(звено -> звено.запасы().values().stream())
        .filter(запас -> !неизвестные.contains(запас))
        .forEach(
            запас ->
                assertThat(правила.запас(запас, конец.доля(сеть(конец)).ячейки()))
                    .as(текст)
                    .isEqualTo(правила.запас(запас, List.of(ждём))));
  }
}
