package avt.world;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The {@code speed} of each action that has an order under way. A world keeps no progress: an
 * order's due time is when it would arrive at the present speed, so its remaining time is scaled
 * whenever that changes. A speed is not read while its action has no order under way.
 */
record Темпы(Map<Действие, Дробь> значения) {
  private static final Темпы НИКАКИЕ = new Темпы(Map.of());

  static Темпы из(Мир мир) {
    return из(мир, мир.заказы());
  }

  static Темпы из(Обзор мир, List<Заказ> заказы) {
    if (мир.игра().сТемпом().isEmpty() || заказы.isEmpty()) {
      return НИКАКИЕ;
    }
    var значения = new LinkedHashMap<Действие, Дробь>();
    for (Заказ заказ : заказы) {
      if (заказ.действие().темп().isPresent()) {
        значения.computeIfAbsent(заказ.действие(), действие -> значение(действие, мир));
      }
    }
    return new Темпы(значения);
  }

  private static Дробь значение(Действие действие, Обзор мир) {
    Формула формула = действие.темп().orElseThrow();
    Дробь темп = формула.значение(мир);
    if (темп.знак() <= 0) {
      throw формула.отказ(Сообщение.из("orders.speed_stopped", темп.кратко()), мир);
    }
    return темп;
  }

  /** An action's speed; 1 if it has none here. */
  Дробь темп(Действие действие) {
    return значения.getOrDefault(действие, Дробь.ОДИН);
  }

  /** The periods that some work takes. */
  Дробь периодов(Действие действие, Дробь работа) {
    Дробь темп = значения.get(действие);
    return темп == null ? работа : работа.разделить(темп);
  }

  /** The ticks of a stretch until a speed changes, or the given count if that is fewer. */
  static @Nullable Дробь покаПостоянны(Участок участок, @Nullable Дробь неБольше) {
    Дробь длина = неБольше;
    for (Действие действие : участок.мир().игра().сТемпом()) {
      if (участок.мир().заказы().stream().anyMatch(заказ -> заказ.действие().equals(действие))) {
        длина = участок.покаПостоянна(действие.темп().orElseThrow(), длина);
      }
    }
    return длина;
  }

  /** Moves a draft's due times from these speeds to those that it has now, and returns the new. */
  Темпы пересчитать(Черновик мир) {
    Темпы новые = из(мир, мир.заказы);
    for (Действие действие : новые.значения.keySet()) {
      if (!темп(действие).equals(новые.темп(действие))) {
        перенести(мир, действие, перенос(действие, новые, мир.время()));
      }
    }
    return новые;
  }

  /** What becomes of an action's due time when its speed changes at some moment. */
  UnaryOperator<Дробь> перенос(Действие действие, Темпы новые, Дробь момент) {
    Дробь множитель = темп(действие).разделить(новые.темп(действие));
    return срок -> момент.плюс(срок.минус(момент).умножить(множитель));
  }

  private static void перенести(Черновик мир, Действие действие, UnaryOperator<Дробь> срок) {
    var заказы = new ArrayList<>(мир.заказы);
    заказы.replaceAll(
        заказ ->
            заказ.действие().equals(действие) ? заказ.сСроком(срок.apply(заказ.срок())) : заказ);
    заказы.sort(Заказ.ПО_СРОКУ);
    мир.заказы = заказы;
    ОтложенныеЭффекты.для(действие, мир).forEach(эффекты -> эффекты.перенести(мир, действие, срок));
  }
}
