package avt.tactics.ways;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.model.Арифметика;
import avt.model.Оператор;
import avt.rules.Действие;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.study.Цель;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.Условия;
import avt.tactics.moves.Предпросмотр;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The actions that supply a goal, as against those that only make it come sooner. They give what
 * the goal asks for, or what another of them pays or requires. Capital, which is whatever a rate or
 * a cap reads or an order holds, is supplied only as far as needs go.
 */
final class Снабжение {
  private final Предпросмотр просмотр;
  private final МодельЦелей модель;
  private final Set<Действие> свободные = new LinkedHashSet<>();
  private final Map<Действие, Дробь> поНужде = new LinkedHashMap<>();
  private final BitSet разобраны = new BitSet();
  private boolean простое = true;

  /** For the one goal of a look ahead, from its start. */
  Снабжение(Предпросмотр просмотр) {
    this.просмотр = просмотр;
    модель = просмотр.модель;
    Цель цель = просмотр.цели.get(0);
    Условия.действие(цель).ifPresent(this::разрешить);
    if (цель instanceof Цель.Накопить накопить) {
      накопить.пороги().forEach(порог -> снабдить(порог, просмотр.начало.мир.ячейки()));
      простое &= действия().stream().filter(любое -> !обмен(любое)).count() <= 1;
    }
  }

  private void снабдить(Цель.Порог порог, double[] ячейки) {
    int что = порог.величина();
    for (Оператор поставщик : поставщики(что)) {
      double единиц =
          Арифметика.вверх(
              (порог.неМеньше().примерно() - ячейки[что]) / поставщик.прирост(что, ячейки));
      if (единиц < НИКОГДА && даётКапитал(поставщик)) {
        ограничить(поставщик.действие, Арифметика.точно(Math.max(0, единиц)));
      } else {
        разрешить(поставщик.действие);
      }
    }
  }

  /** All of them, in the game's order. */
  List<Действие> действия() {
    return модель
        .задача
        .запрос
        .начало()
        .ограничения()
        .разрешённые(модель.исследование.игра().действия())
        .stream()
        .filter(this::есть)
        .toList();
  }

  private boolean есть(Действие действие) {
    return свободно(действие) || поНужде.containsKey(действие);
  }

  private List<Оператор> поставщики(int величина) {
    List<Оператор> поставщики = модель.зависимости.поставщики(величина);
    простое &= поставщики.size() + (модель.зависимости.идётСамо(величина) ? 1 : 0) <= 1;
    return поставщики;
  }

  boolean обмен(Действие действие) {
    return модель.зависимости.обмен(модель.оператор(действие));
  }

  /** Lets an action be ordered without limit. */
  void разрешить(Действие действие) {
    if (свободные.add(действие)) {
      оплатить(действие);
    }
  }

  private void оплатить(Действие действие) {
    действие.цена().forEach(цена -> добыть(цена.величина(), !капитал(цена.величина())));
    for (Переменная что : действие.требует().map(Формула::читает).orElse(List.of())) {
      if (что.вид() == Переменная.Вид.ВЕЛИЧИНА) {
        добыть(
            что.номер(),
            модель.зависимости.поставщики(что.номер()).stream().noneMatch(this::даётКапитал));
      }
    }
  }

  private void добыть(int величина, boolean свободно) {
    if (!разобраны.get(величина)) {
      разобраны.set(величина, свободно);
      for (Оператор поставщик : поставщики(величина)) {
        простое &= обмен(поставщик.действие);
        if (свободно) {
          разрешить(поставщик.действие);
        }
      }
    }
  }

  private boolean даётКапитал(Оператор оператор) {
    return оператор.действие.даёт().stream().anyMatch(даёт -> капитал(даёт.величина()));
  }

  private boolean капитал(int величина) {
    return !модель.зависимости.идётСамо(величина)
        && (модель.зависимости.вТемпах(величина) || модель.зависимости.занимается(величина));
  }

  /**
   * Lets each action be ordered as often as a trial did, or freely if that did not get to the end.
   */
  void учесть(ПробнаяИгра проба) {
    проба
        .партии()
        .forEach(
            (действие, партии) -> {
              простое &= есть(действие);
              if (обмен(действие) || !проба.дошла()) {
                разрешить(действие);
              } else {
                ограничить(действие, ПробнаяИгра.всего(партии));
              }
            });
  }

  private void ограничить(Действие действие, Дробь единиц) {
    поНужде.merge(действие, единиц, Дробь::макс);
    оплатить(действие);
  }

  /** Whether everything has one source, and all but the goal's own action are exchanges. */
  boolean простое() {
    return простое;
  }

  /** Whether the needs alone would order so many units. */
  boolean нужно(Действие действие, Дробь единиц) {
    return !единиц.больше(поНужде.getOrDefault(действие, Дробь.НОЛЬ));
  }

  boolean свободно(Действие действие) {
    return свободные.contains(действие);
  }

  /** Lets an investment be ordered without limit, and what it cannot do without too. */
  void вложить(Действие действие) {
    разрешить(действие);
    нужды(действие).keySet().forEach(this::разрешить);
  }

  /** The other orders that one order of an action takes. */
  private Map<Действие, Дробь> нужды(Действие действие) {
    просмотр.встать(просмотр.начало, НИКОГДА, Проход.Остановка.НЕТ);
    просмотр.исполнитель.выполнить(Пункт.партия(модель.оператор(действие), 1));
    var нужно = new LinkedHashMap<Действие, Дробь>();
    for (Шаг шаг : просмотр.исполнитель.проход.запись()) {
      if (шаг instanceof Шаг.Заказать заказ && !заказ.действие().equals(действие)) {
        нужно.merge(заказ.действие(), заказ.единиц(), Дробь::плюс);
      }
    }
    return нужно;
  }

  /** The soonest way to a condition by these actions, as a request to the search. */
  Запрос запрос(Формула условие, Мир мир) {
    действия().forEach(действие -> нужды(действие).forEach(this::ограничить));
    Формула цель = условие;
    for (var нужда : поНужде.entrySet()) {
      if (!свободно(нужда.getKey())) {
        Дробь лишняя = мир.счёт(нужда.getKey()).плюс(нужда.getValue()).плюс(Дробь.ОДИН);
        цель = Условия.кроме(цель, Условия.счёт(нужда.getKey(), лишняя, условие.место()));
      }
    }
    return new Запрос(
        мир,
        new ЦельПоиска.Скорее(цель),
        List.of(),
        OptionalInt.empty(),
        модель.расписание,
        модель.исследование.игра().действия().stream()
            .filter(оно -> есть(оно) || оно.ответ())
            .toList());
  }
}
