package avt.app.compare;

import avt.app.chronicle.Траектория;
import avt.app.Выдача;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Сделка;
import avt.world.Шаг;
import avt.Аналитика;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Explains a plan's waits, by trying the orders that follow each one at the chance before. */
final class АнализОжиданий {
  private static final int ПРЕДЕЛ_ЗАХОДОВ = 1000;

  private record Повод(Аналитика.Причина причина, Optional<String> предмет) {
    Повод(Аналитика.Причина причина) {
      this(причина, Optional.empty());
    }
  }

  private АнализОжиданий() {}

  static List<Аналитика.Простой> найти(План план, Расписание расписание, Set<Дробь> концыЭтапов) {
    var простои = new ArrayList<Аналитика.Простой>();
    List<План.Переход> переходы = план.переходы();
    for (int и = 0; и < переходы.size(); и++) {
      План.Переход переход = переходы.get(и);
      if (переход.шаг() instanceof Шаг.Подождать) {
        var заказы = new ArrayList<Шаг.Заказать>();
        for (int к = и + 1;
            к < переходы.size() && переходы.get(к).шаг() instanceof Шаг.Заказать заказ;
            к++) {
          заказы.add(заказ);
        }
        Повод повод =
            повод(переход, заказы, расписание, концыЭтапов.contains(переход.куда().время()));
        BigDecimal от = Выдача.число(переход.откуда().время());
        if (!простои.isEmpty()) {
          Аналитика.Простой прежний = простои.get(простои.size() - 1);
          if (повод.equals(new Повод(прежний.причина(), прежний.предмет()))) {
            от = простои.remove(простои.size() - 1).от();
          }
        }
        простои.add(
            new Аналитика.Простой(
                от, Выдача.число(переход.куда().время()), повод.причина(), повод.предмет()));
      }
    }
    return простои;
  }

  private static Повод повод(
      План.Переход ожидание, List<Шаг.Заказать> заказы, Расписание расписание, boolean конецЭтапа) {
    Мир раньше = прежнийСлучай(ожидание, расписание);
    if (раньше == null) {
      return new Повод(заказы.isEmpty() ? Аналитика.Причина.КОНЕЦ : Аналитика.Причина.ЗАХОД);
    }
    List<Заказ> пришли =
        раньше.заказы().stream()
            .filter(заказ -> !заказ.срок().больше(ожидание.куда().время()))
            .toList();
    Optional<Повод> помеха = помеха(раньше, заказы, пришли);
    if (помеха.isPresent()) {
      return помеха.get();
    }
    if (!пришли.isEmpty()) {
      return доставка(пришли.get(0));
    }
    return new Повод(
        заказы.isEmpty() || конецЭтапа ? Аналитика.Причина.КОНЕЦ : Аналитика.Причина.ВЫБОР);
  }

  /**
   * The last world before a wait's end in which the player could act; null if the wait skips no
   * check-in.
   */
  private static @Nullable Мир прежнийСлучай(План.Переход ожидание, Расписание расписание) {
    var случаи = new ArrayDeque<Supplier<Мир>>();
    Траектория.пройти(
        ожидание,
        (участок, длина) -> {
          if (!расписание.сПаузами()) {
            случаи.clear();
            случаи.add(() -> участок.через(длина.минус(Дробь.ОДИН)));
            return;
          }
          Дробь такт =
              расписание.тактовДоЗахода(
                  участок, участок.мир() == ожидание.откуда() ? Дробь.ОДИН : Дробь.НОЛЬ);
          for (int и = 0; такт != null && такт.меньше(длина) && и < ПРЕДЕЛ_ЗАХОДОВ; и++) {
            Дробь заход = такт;
            случаи.clear();
            случаи.add(() -> участок.через(заход));
            такт = расписание.тактовДоЗахода(участок, такт.плюс(Дробь.ОДИН));
          }
        });
    return случаи.isEmpty() ? null : случаи.getLast().get();
  }

  private static Optional<Повод> помеха(Мир раньше, List<Шаг.Заказать> заказы, List<Заказ> пришли) {
    Мир мир = раньше;
    for (Шаг.Заказать заказ : заказы) {
      var условие = new Повод(Аналитика.Причина.УСЛОВИЕ, Optional.of(заказ.действие().имя()));
      Сделка сделка;
      try {
        сделка = new Сделка(мир, заказ);
      } catch (Отказ нетЦены) {
        // The plan never placed the order here, so its formulas need have no value here.
        return Optional.of(условие);
      }
      if (!сделка.законна()) {
        var нужны = new ArrayList<>(сделка.нехватка().keySet());
        if (нужны.isEmpty()) {
          заказ.действие().требует().stream()
              .flatMap(формула -> формула.читает().stream())
              .filter(переменная -> переменная.вид() == Переменная.Вид.ВЕЛИЧИНА)
              .forEach(переменная -> нужны.add(переменная.номер()));
        }
        Повод своё =
            сделка.нехватка().isEmpty()
                ? условие
                : new Повод(Аналитика.Причина.ЗАПАС, Optional.of(мир.игра().имя(нужны.get(0))));
        return Optional.of(
            пришли.stream()
                .filter(
                    пришёл ->
                        нужны.stream()
                            .anyMatch(
                                нужна ->
                                    пришёл.даёт().containsKey(нужна)
                                        || пришёл.занято().containsKey(нужна)))
                .findFirst()
                .map(АнализОжиданий::доставка)
                .orElse(своё));
      }
      мир = сделка.мир().orElseThrow();
    }
    return Optional.empty();
  }

  private static Повод доставка(Заказ заказ) {
    return new Повод(Аналитика.Причина.ДОСТАВКА, Optional.of(заказ.действие().имя()));
  }
}
