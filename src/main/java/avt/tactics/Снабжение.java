package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Дополнение;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.study.Исследование;
import avt.study.Цель;
import avt.world.Механика;
import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the rules say about supply, worked out once for a study: who gives what, and how simply. */
final class Снабжение {
  final Действительность игра;
  final Вложения вложения = new Вложения(this);
  private final List<List<Действие>> поставщики = new ArrayList<>();
  private final @Nullable Производство[] производства;
  private final Map<Integer, Действие> толькоПоЦели = new HashMap<>();
  private final Set<Действие> названные = new HashSet<>();
  private final BitSet простые = new BitSet();
  private final BitSet поступают = new BitSet();
  private final Set<Переменная> читаютМеханики = new HashSet<>();
  private final Map<Формула, Требование> требования = new ConcurrentHashMap<>();
  private final Map<Формула, Требование> положительности = new ConcurrentHashMap<>();

  Снабжение(Исследование исследование) {
    игра = исследование.игра();
    for (Цель цель : исследование.цели()) {
      if (цель instanceof Цель.Сделать сделать) {
        названные.add(сделать.действие());
      }
    }
    for (Дополнение механика : игра.дополнения().механики()) {
      ((Механика<?>) механика).влияние(игра).пополняет().forEach(поступают::set);
      читаютМеханики.addAll(((Механика<?>) механика).читает(игра));
    }
    for (int и = 0; и < игра.величины().size(); и++) {
      поставщики.add(new ArrayList<>());
    }
    var влияют = new HashSet<>(игра.часы().тактовВПериоде().читает());
    влияют.addAll(читаютМеханики);
    производства = new Производство[игра.величины().size()];
    for (Производство производство : игра.производства()) {
      производства[производство.величина()] = производство;
      влияют.addAll(читает(производство));
    }
    for (Действие действие : игра.действия()) {
      for (Сумма сумма : Iterables.concat(действие.цена(), действие.даёт())) {
        влияют.addAll(сумма.формула().читает());
      }
      for (Сумма сумма : Iterables.concat(действие.даёт(), действие.задаёт())) {
        if (названные.contains(действие)) {
          толькоПоЦели.putIfAbsent(сумма.величина(), действие);
        } else if (!поставщики(сумма.величина()).contains(действие)) {
          поставщики(сумма.величина()).add(действие);
        }
      }
    }
    for (Действие действие : игра.действия()) {
      простые.set(
          действие.номер(),
          мгновенныйОбмен(действие) && влияют.stream().noneMatch(действие::меняет));
    }
  }

  private static List<Переменная> читает(Производство производство) {
    var читает = new ArrayList<>(производство.скорость().читает());
    производство.потолок().ifPresent(потолок -> читает.addAll(потолок.читает()));
    return читает;
  }

  private boolean мгновенныйОбмен(Действие действие) {
    if (действие.задержка().isPresent() || !действие.занимает().isEmpty() || действие.поштучно()) {
      return false;
    }
    var величины = new BitSet();
    for (Сумма сумма : Iterables.concat(действие.цена(), действие.даёт())) {
      if (!сумма.формула().постоянна() || величины.get(сумма.величина())) {
        return false;
      }
      величины.set(сумма.величина());
    }
    return действие.читает().stream()
        .noneMatch(
            переменная ->
                переменная.вид() == Переменная.Вид.ВРЕМЯ
                    || (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                        && производства[переменная.номер()] != null));
  }

  /** The actions that may give a quantity, without those that a {@code do} goal names. */
  List<Действие> поставщики(int величина) {
    return поставщики.get(величина);
  }

  /** An action that gives a quantity but is named by a {@code do} goal. */
  Optional<Действие> толькоПоЦели(int величина) {
    return Optional.ofNullable(толькоПоЦели.get(величина));
  }

  /** Whether a {@code do} goal names an action, which then supplies no other goal. */
  boolean названо(Действие действие) {
    return названные.contains(действие);
  }

  /** Whether a mechanic brings a quantity to those who wait. */
  boolean поступает(int величина) {
    return поступают.get(величина);
  }

  @Nullable Производство производство(int величина) {
    return производства[величина];
  }

  /**
   * Whether an action is a plain exchange: instant, at a fixed price, with no effect on any rate or
   * price. Short of a cap, buying from one early or in parts never finishes a goal sooner than
   * buying everything at the last moment.
   */
  boolean простое(Действие действие) {
    return простые.get(действие.номер());
  }

  Требование требование(Формула условие) {
    return требования.computeIfAbsent(условие, Требование::из);
  }

  /** The requirement that a rate or a gain be above zero. */
  Требование положительна(Формула формула) {
    return положительности.computeIfAbsent(
        формула, ключ -> Требование.сравнение(формула, Операция.БОЛЬШЕ, Дробь.НОЛЬ));
  }

  /** Every variable that can have a bearing on when a goal is met, with the given ones. */
  Set<Переменная> важное(Цель цель, List<Переменная> ещё) {
    var очередь = new ArrayDeque<>(ещё);
    очередь.addAll(игра.часы().тактовВПериоде().читает());
    if (цель instanceof Цель.Накопить накопить) {
      очередь.addAll(накопить.условие().читает());
    } else if (цель instanceof Цель.Сделать сделать) {
      очередь.add(сделать.действие().счёт());
    } else if (цель instanceof Цель.Повторять повторять) {
      очередь.add(повторять.действие().счёт());
      повторять.до().ifPresent(до -> очередь.addAll(до.читает()));
    }
    if (игра.дополнения().есть() && очередь.stream().anyMatch(this::отМеханики)) {
      // What a mechanic does can hang on any quantity.
      игра.величины().forEach(величина -> очередь.add(величина.переменная()));
      очередь.addAll(читаютМеханики);
    }
    var важное = new HashSet<Переменная>();
    while (!очередь.isEmpty()) {
      Переменная переменная = очередь.remove();
      if (!важное.add(переменная) || переменная.вид() == Переменная.Вид.ВРЕМЯ) {
        continue;
      }
      if (переменная.вид() == Переменная.Вид.СЧЁТ) {
        Действие действие = игра.действия().get(переменная.номер());
        очередь.addAll(действие.читает());
        for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
          очередь.add(игра.величины().get(сумма.величина()).переменная());
        }
      } else if (переменная.вид() != Переменная.Вид.ПОКАЗАТЕЛЬ) {
        поставщики(переменная.номер()).forEach(действие -> очередь.add(действие.счёт()));
        Optional.ofNullable(производство(переменная.номер()))
            .ifPresent(производство -> очередь.addAll(читает(производство)));
      }
    }
    return важное;
  }

  private boolean отМеханики(Переменная переменная) {
    return переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ
        || (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА && поступает(переменная.номер()));
  }
}
