package avt.search.exact;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.search.Запрос;
import avt.world.Достижимость;
import avt.world.Заказ;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plain facts about a request's rules: how each quantity can move, and whether the tick can. */
final class Уклад {
  final Запрос запрос;
  final Достижимость пределы;

  /** The length of every tick; null if it can change, or if the clock stands. */
  final @Nullable Дробь такт;

  final BitSet производится = new BitSet();
  final BitSet тает = new BitSet();
  final BitSet сПотолком = new BitSet();
  final BitSet задаётся = new BitSet();
  final BitSet доставляется = new BitSet();
  final BitSet занимается = new BitSet();

  /** The quantities that can ever fall. */
  final BitSet убывает = new BitSet();

  private final IdentityHashMap<Формула, Повадка> повадки = new IdentityHashMap<>();

  Уклад(Запрос запрос) {
    this.запрос = запрос;
    пределы = Достижимость.из(запрос.начало());
    Повадка часы = повадка(запрос.игра().часы().тактовВПериоде());
    Дробь тактов = часы.отрезок().единственное();
    такт =
        часы.надёжна() && тактов != null && тактов.знак() > 0 ? Дробь.ОДИН.разделить(тактов) : null;
    for (Производство производство : запрос.игра().производства()) {
      Отрезок скорость = повадка(производство.скорость()).отрезок();
      производится.set(производство.величина(), !скорость.всегдаЛожь());
      тает.set(производство.величина(), !скорость.неотрицателен());
      сПотолком.set(производство.величина(), производство.потолок().isPresent());
    }
    for (Действие действие : запрос.действия()) {
      действие.цена().forEach(сумма -> убывает.set(сумма.величина()));
      действие.задаёт().forEach(сумма -> задаётся.set(сумма.величина()));
      действие.занимает().forEach(сумма -> занимается.set(сумма.величина()));
      if (действие.задержка().isPresent()) {
        приносит(действие).forEach(сумма -> доставляется.set(сумма.величина()));
      }
    }
    for (Заказ заказ : запрос.начало().заказы()) {
      приносит(заказ.действие()).forEach(сумма -> доставляется.set(сумма.величина()));
    }
    List.of(тает, задаётся, занимается).forEach(убывает::or);
  }

  static List<Сумма> платит(Действие действие) {
    return Stream.concat(действие.цена().stream(), действие.занимает().stream()).toList();
  }

  static List<Сумма> приносит(Действие действие) {
    return Stream.concat(действие.даёт().stream(), действие.занимает().stream()).toList();
  }

  int величин() {
    return запрос.игра().величины().size();
  }

  Переменная переменная(int величина) {
    return запрос.игра().величины().get(величина).переменная();
  }

  Повадка повадка(Формула формула) {
    return повадки.computeIfAbsent(формула, новая -> Повадка.из(новая, пределы));
  }

  Повадка сумма(Сумма сумма) {
    return повадка(сумма.формула()).какСумма();
  }

  /** Whether a unit, once in stock, stays on top of whatever else comes and goes. */
  boolean копится(int величина) {
    return !сПотолком.get(величина) && !тает.get(величина) && !задаётся.get(величина);
  }

  /** Whether a stock can change apart from its remainder, so that their sum says too little. */
  boolean остатокОтдельно(int величина) {
    return сПотолком.get(величина) || задаётся.get(величина);
  }

  /** How a formula can move while the player only waits. */
  Наклон дрейф(Повадка повадка) {
    return повадка.наклоны().entrySet().stream()
        .map(пара -> пара.getValue().на(дрейф(пара.getKey())))
        .reduce(Наклон.НЕТ, Наклон::или);
  }

  private Наклон дрейф(Переменная переменная) {
    int номер = переменная.номер();
    return switch (переменная.вид()) {
      case ПОКАЗАТЕЛЬ ->
          throw new IllegalStateException("a game with mechanics is not searched here");
      case ВРЕМЯ -> Наклон.ВВЕРХ;
      case СЧЁТ -> Наклон.НЕТ;
      case ОЖИДАЕТСЯ -> Наклон.ВНИЗ;
      case ВЕЛИЧИНА ->
          Наклон.из(производится.get(номер) || доставляется.get(номер), тает.get(номер));
    };
  }

  /** Whether the formulas that are read at every tick always have values. */
  boolean безОшибок() {
    var формулы = new ArrayList<Формула>(List.of(запрос.мишень().формула()));
    запрос.вехи().forEach(веха -> формулы.add(веха.условие()));
    for (Производство производство : запрос.игра().производства()) {
      формулы.add(производство.скорость());
      производство.потолок().ifPresent(формулы::add);
    }
    return формулы.stream().allMatch(формула -> повадка(формула).надёжна());
  }
}
