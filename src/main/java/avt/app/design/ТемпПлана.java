package avt.app.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import avt.app.orders.РазборОжиданий;
import avt.app.Выдача;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.search.Запрос;
import avt.search.Пробы;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import avt.Балансировка;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When each action comes within reach along a plan, and where the plan stands still. */
final class ТемпПлана {
  private static final int ПРОСТОЕВ = 5;

  /** The time between two orders, and the position of its last wait. */
  private record Пауза(Мир от, Мир до, int шаг) {}

  private final Запрос запрос;
  private final List<План.Переход> переходы;

  private final Map<Действие, Дробь> открыто = new HashMap<>();
  private final Map<Действие, Дробь> поКарману = new HashMap<>();
  private final List<Действие> впереди;

  ТемпПлана(Запрос запрос, План план) {
    this.запрос = запрос;

    переходы = план.переходы();

    впереди = new ArrayList<>(запрос.действия());
    for (План.Переход переход : переходы) {
      осмотреть(переход.откуда());
      if (переход.шаг() instanceof Шаг.Подождать) {
        пройти(переход.откуда(), переход.шаг().единиц());
      }
    }
    осмотреть(план.мир());
  }

  /** Goes through a wait, with a stop at each tick at which something may come within reach. */
  private void пройти(Мир откуда, Дробь тактов) {
    Мир мир = откуда;
    Дробь осталось = тактов;
    while (осталось.знак() > 0 && !впереди.isEmpty()) {
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = requireNonNull(участок.длина(осталось));
      for (Действие действие : впереди) {
        длина =
            длина
                .мин(requireNonNullElse(неРаньше(участок, действие, длина), длина))
                .макс(Дробь.ОДИН);
      }
      мир = участок.через(длина);
      осталось = осталось.минус(длина);
      осмотреть(мир);
    }
  }

  private @Nullable Дробь неРаньше(Участок участок, Действие действие, Дробь длина) {
    var заказ = new Шаг.Заказать(действие, Дробь.ОДИН);
    try {
      return открыто.containsKey(действие)
          ? Ожидание.неРаньше(участок, заказ, new Сделка(участок.мир(), заказ))
          : участок.тактовДо(действие.требует().orElseThrow(), длина);
    } catch (Отказ безЗначения) {
      return null;
    }
  }

  private void осмотреть(Мир мир) {
    for (Действие действие : впереди) {
      if (действие.требует().stream()
          .allMatch(оно -> оно.возможноеЗначение(мир).filter(да -> !да.ноль()).isPresent())) {
        открыто.putIfAbsent(действие, мир.время());
        if (Пробы.после(мир, new Шаг.Заказать(действие, Дробь.ОДИН)).isPresent()) {
          поКарману.put(действие, мир.время());
        }
      }
    }
    впереди.removeIf(поКарману::containsKey);
  }

  Балансировка.Покупка покупка(Действие действие, Optional<Балансировка.Потеря> потеря) {
    List<План.Переход> свои =
        переходы.stream()
            .filter(
                он -> он.шаг() instanceof Шаг.Заказать заказ && заказ.действие().equals(действие))
            .toList();
    return new Балансировка.Покупка(
        действие.имя(),
        Optional.ofNullable(открыто.get(действие)).map(Выдача::число),
        Optional.ofNullable(поКарману.get(действие)).map(Выдача::число),
        свои.stream().findFirst().map(он -> Выдача.число(он.откуда().время())),
        свои.stream()
            .map(он -> он.шаг().единиц().числитель())
            .reduce(BigInteger.ZERO, BigInteger::add),
        потеря);
  }

  /** The wait for a horizon is none of them: there the player has only stopped buying. */
  List<Балансировка.Простой> простои() {
    var паузы = new ArrayList<Пауза>();
    Мир откуда = запрос.начало();
    for (int и = 0; и < переходы.size(); и++) {
      План.Переход переход = переходы.get(и);
      if (переход.шаг() instanceof Шаг.Заказать) {
        откуда = переход.куда();
      } else if (и + 1 < переходы.size()
          ? переходы.get(и + 1).шаг() instanceof Шаг.Заказать
          : запрос.конец().isEmpty()) {
        паузы.add(new Пауза(откуда, переход.куда(), и));
      }
    }
    return паузы.stream()
        .sorted(Comparator.comparing((Пауза она) -> она.от.время().минус(она.до.время())))
        .limit(ПРОСТОЕВ)
        .map(this::простой)
        .toList();
  }

  private Балансировка.Простой простой(Пауза пауза) {
    Optional<String> перед = Optional.empty();
    List<String> чегоЖдали;
    if (пауза.шаг + 1 < переходы.size()
        && переходы.get(пауза.шаг + 1).шаг() instanceof Шаг.Заказать первый) {
      var задержка =
          new РазборОжиданий(переходы)
              .послеОжидания(пауза.шаг)
              .orElse(new РазборОжиданий.Задержка(первый.действие().имя(), List.of()));
      перед = Optional.of(задержка.действие());
      чегоЖдали = задержка.чегоЖдали();
    } else {
      чегоЖдали =
          запрос.цельПоиска().формула().читает().stream()
              .filter(
                  она -> !она.жребий() && !пауза.от.значение(она).equals(пауза.до.значение(она)))
              .map(Переменная::имя)
              .distinct()
              .toList();
    }
    return new Балансировка.Простой(
        Выдача.число(пауза.от.время()), Выдача.число(пауза.до.время()), перед, чегоЖдали);
  }
}
