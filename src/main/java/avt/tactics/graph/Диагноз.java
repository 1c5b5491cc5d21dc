package avt.tactics.graph;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.model.Зависимости;
import avt.model.СкомпилированнаяФормула;
import avt.search.orders.Проход;
import avt.study.Цель;
import avt.tactics.goals.Невозможность;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.moves.ХодЦели;
import avt.world.Мир;
import avt.world.Нужда;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says what a plan that was given up had not done, and what stood in its way. */
record Диагноз(Перебор перебор, ХодЭтапа этап, Мир мир) {
  /** {@code когда} says when, or by what limit, it was given up. */
  Сообщение объяснить(Сообщение когда) {
    List<Формула> концы = этап.концы();
    Сообщение чего =
        Сообщение.из(
            "tactics.unmet_condition", Lists.transform(концы, Формула::текст).stream().toList());
    if (концы.isEmpty()) {
      чего =
          этап.открытые().isEmpty()
              ? Сообщение.из("tactics.unmet_final")
              : Сообщение.из("tactics.unmet_goal", этап.открытые().get(0).имя());
    }
    var что = Сообщение.из("tactics.unmet", чего, когда);
    return причина().map(причина -> Сообщение.из("supply.stalled", что, причина)).orElse(что);
  }

  private Optional<Сообщение> причина() {
    if (этап.открытые().isEmpty()) {
      return этап.концы().stream().findFirst().flatMap(this::недостающаяЦель);
    }
    Цель цель = этап.открытые().get(0);
    var невозможность = new Невозможность(мир);
    if (!(цель instanceof Цель.Накопить накопить)) {
      return невозможность.цели(цель);
    }
    return толькоПоЦели(накопить).or(() -> уМеханик(накопить)).or(() -> невозможность.цели(цель));
  }

  /** What the needs of a condition order, as far as they get. */
  private Optional<ХодЦели> нужды(Формула условие) {
    Предпросмотр просмотр = перебор.просмотр(этап, этап.открытые(), мир, 0, true);
    СкомпилированнаяФормула выкладка = перебор.модель.выкладка(условие);
    return Optional.ofNullable(
        просмотр.сыграть(
            просмотр.начало,
            0,
            НИКОГДА,
            Проход.Остановка.НЕТ,
            () -> {
              просмотр.исполнитель.достичь(выкладка, 0);
              return true;
            }));
  }

  private Optional<Сообщение> недостающаяЦель(Формула конец) {
    return нужды(конец)
        .filter(ход -> ход.после().этапОкончен() && !ход.заказы().isEmpty())
        .map(
            ход ->
                Сообщение.из(
                    "supply.add_goal",
                    ход.заказы().stream()
                        .map(заказ -> заказ.действие().имя())
                        .distinct()
                        .toList()));
  }

  private Optional<Сообщение> толькоПоЦели(Цель.Накопить цель) {
    Зависимости зависимости = перебор.модель.зависимости;
    for (Цель.Порог порог : цель.пороги()) {
      int что = порог.величина();
      if (мир.величина(что).меньше(порог.неМеньше())
          && !зависимости.идётСамо(что)
          && зависимости.поставщики(что).isEmpty()) {
        return мир.игра().действия().stream()
            .filter(действие -> действие.даёт().stream().anyMatch(сумма -> сумма.величина() == что))
            .findFirst()
            .map(
                действие ->
                    Сообщение.из("tactics.only_by_goal", мир.игра().имя(что), действие.имя()));
      }
    }
    return Optional.empty();
  }

  /** What a mechanic lacks for good, once everything that can be ordered for it has been. */
  private Optional<Сообщение> уМеханик(Цель.Накопить цель) {
    if (мир.механики().isEmpty()) {
      return Optional.empty();
    }
    Мир потом = нужды(цель.условие()).map(ход -> ход.после().мир.точный()).orElse(мир);
    return цель.пороги().stream()
        .map(порог -> мир.игра().величины().get(порог.величина()).переменная())
        .flatMap(что -> неутолимые(Нужда.для(что, Дробь.ОДИН, потом, потом.послеЗаказов()), потом))
        .findFirst();
  }

  private static Stream<Сообщение> неутолимые(Нужда нужда, Мир мир) {
    if (нужда instanceof Нужда.Условие условие) {
      return new Невозможность(мир)
              .условия(условие.формула())
              .map(
                  причина ->
                      Сообщение.из(
                          "supply.condition", условие.кому(), условие.формула().текст(), причина))
              .stream();
    }
    if (нужда instanceof Нужда.Запас запас) {
      return мир.величина(запас.величина()).меньше(запас.сколько())
          ? Stream.of(Сообщение.из("supply.input", запас.кому(), мир.игра().имя(запас.величина())))
          : Stream.empty();
    }
    List<Нужда> части =
        нужда instanceof Нужда.Все все ? все.части() : ((Нужда.Любая) нужда).части();
    return части.stream().flatMap(часть -> неутолимые(часть, мир));
  }
}
