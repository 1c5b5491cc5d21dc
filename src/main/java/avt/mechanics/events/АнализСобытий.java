package avt.mechanics.events;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.model.ЗначимыеПравила;
import avt.model.Правило;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Сумма;
import avt.world.Достижимость;
import avt.world.Мир;
import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Tells a planner which events can happen after a world, and what each reads and changes. */
final class АнализСобытий {
  /** What some effects lead to. */
  private final class Последствия {
    final Set<Переменная> читает = new HashSet<>();
    final Set<Переменная> меняет = new HashSet<>();
    final Set<Переменная> повышает = new HashSet<>();
    final List<Сумма> даёт = new ArrayList<>();
    final List<Сумма> задаёт = new ArrayList<>();
    final Set<Integer> события = new HashSet<>();
    final Set<Integer> модификаторы = new HashSet<>();
    private final Set<List<Object>> пройдены = new HashSet<>();

    /** {@code наверняка} says that it comes with no answer from the player. */
    void событие(int номер, boolean наверняка) {
      Событие событие = правила.события().get(номер);
      if (событие.требует().filter(достижимость.get()::невозможно).isPresent()
          || !пройдены.add(List.of(номер, наверняка))) {
        return;
      }
      событие.требует().ifPresent(this::формула);
      эффект(событие.сразу(), наверняка);
      исход(номер, наверняка);
    }

    /** All that follows an event's own effects. */
    void исход(int номер, boolean наверняка) {
      Событие событие = правила.события().get(номер);
      события.add(номер);
      эффект(событие.после(), наверняка);
      событие
          .выбор()
          .ifPresent(
              выбор -> {
                выбор.срок().ifPresent(this::формула);
                читает.add(выбор.открыт());
                меняется(выбор.открыт(), наверняка);
              });
      for (Событие.Вариант вариант : событие.варианты()) {
        Действие ответ = игра.действие(событие.ответ(вариант)).orElseThrow();
        читает.addAll(ЗначимыеПравила.читает(ответ, игра));
        меняет.addAll(ЗначимыеПравила.меняет(ответ, игра));
        эффект(вариант.эффект(), false);
      }
    }

    void эффект(Эффект эффект, boolean наверняка) {
      эффект.формулы().forEach(this::формула);
      for (Сумма сумма : Iterables.concat(эффект.даёт(), эффект.задаёт())) {
        меняется(игра.величины().get(сумма.величина()).переменная(), наверняка);
      }
      if (наверняка) {
        даёт.addAll(эффект.даёт());
        задаёт.addAll(эффект.задаёт());
      }
      for (Эффект.Наложение наложение : эффект.накладывает()) {
        модификаторы.add(наложение.модификатор());
        for (Модификатор.Вклад вклад :
            правила.модификаторы().get(наложение.модификатор()).вклады()) {
          формула(вклад.сколько());
          меняется(вклад.итог(), наверняка);
        }
      }
      эффект.вызывает().forEach(номер -> событие(номер, наверняка));
      эффект.заказывает().forEach(номер -> заказ(игра.действия().get(номер), наверняка));
    }

    private void заказ(Действие действие, boolean наверняка) {
      if (пройдены.add(List.of(действие, наверняка))) {
        читает.addAll(ЗначимыеПравила.читает(действие, игра));
        меняет.addAll(ЗначимыеПравила.меняет(действие, игра));
        for (Сумма сумма : действие.даёт()) {
          меняется(игра.величины().get(сумма.величина()).переменная(), наверняка);
        }
        эффект(правила.уДействий().get(действие.номер()), наверняка);
      }
    }

    void формула(Формула формула) {
      читает.addAll(формула.читает());
    }

    private void меняется(Переменная что, boolean наверняка) {
      меняет.add(что);
      if (наверняка) {
        повышает.add(что);
      }
    }

    Правило правило(int номер, Optional<Действие> действие, boolean случайно) {
      return new Правило(
          номер,
          действие,
          читает,
          меняет,
          повышает,
          new Действие.Обмен(List.of(), даёт, List.of(), задаёт),
          случайно || читает.stream().anyMatch(Переменная::жребий));
    }
  }

  /** The number of a rule that is no event's. */
  static final int НЕ_СОБЫТИЕ = -1;

  private final МеханикаСобытий механика;
  private final ПравилаСобытий правила;
  private final Мир начало;
  private final Действительность игра;
  private final Календарь календарь;
  private final Supplier<Достижимость> достижимость;
  private final List<Правило> найденные = new ArrayList<>();
  private final Set<Integer> возможные = new TreeSet<>();
  private final Set<Integer> модификаторы = new TreeSet<>();

  АнализСобытий(МеханикаСобытий механика, Мир начало) {
    this.механика = механика;
    this.начало = начало;
    правила = механика.правила;
    игра = начало.игра();
    календарь = начало.доля(механика);
    достижимость = Suppliers.memoize(() -> Достижимость.из(начало));
  }

  List<Правило> правила(Optional<Дробь> конец) {
    for (int и = 0; и < правила.события().size(); и++) {
      if (успеет(и, конец)) {
        поТаймеру(и);
      }
    }
    for (int и = 0; и < правила.уДействий().size(); и++) {
      var свои = new Последствия();
      свои.эффект(правила.уДействий().get(и), true);
      учесть(свои, свои.правило(НЕ_СОБЫТИЕ, Optional.of(игра.действия().get(и)), false));
    }
    календарь.выборы().stream()
        .map(Календарь.Открытый::событие)
        .distinct()
        .forEach(
            номер -> {
              var свои = new Последствия();
              свои.исход(номер, false);
              учесть(свои, свои.правило(номер, Optional.empty(), false));
            });
    List.copyOf(возможные).forEach(this::возможное);
    календарь.экземпляры().forEach(экземпляр -> модификаторы.add(экземпляр.модификатор()));
    модификаторы.forEach(this::модификатор);
    return найденные;
  }

  /**
   * A closed game stops most timers. The date of a random event is not known, and one at the start
   * may have gone otherwise.
   */
  private boolean успеет(int номер, Optional<Дробь> конец) {
    Событие событие = правила.события().get(номер);
    if (начало.закрытие().filter(оно -> оно.отлучки().сплошные()).isPresent()
        && событие.стоитОфлайн()
        && !событие.ждётУсловия()) {
      return false;
    }
    return событие.случайно()
        || календарь
            .состояния()
            .get(номер)
            .срок()
            .map(срок -> конец.filter(срок::больше).isEmpty())
            .orElse(событие.таймер().isPresent() && механика.случайна());
  }

  private void поТаймеру(int номер) {
    Событие событие = правила.события().get(номер);
    boolean идёт = календарь.состояния().get(номер).срок().isPresent();
    var свои = new Последствия();
    свои.событие(номер, идёт);
    свои.формула(событие.таймер().orElseThrow().время());
    if (идёт && !свои.события.isEmpty()) {
      событие.безОтвета().forEach(эффект -> свои.эффект(эффект, true));
    }
    // Only a periodic payout is income.
    свои.задаёт.clear();
    свои.даёт.clear();
    if (механика.периодичность(начало).выплаты().contains(номер)) {
      свои.даёт.addAll(событие.сразу().даёт());
    }
    учесть(свои, свои.правило(номер, Optional.empty(), событие.случайно()));
  }

  /** An event that something sets off has a rule of its own, and so has each of its answers. */
  private void возможное(int номер) {
    Событие событие = правила.события().get(номер);
    var все = new Последствия();
    все.событие(номер, false);
    все.исход(номер, false);
    найденные.add(все.правило(номер, Optional.empty(), false));
    for (Событие.Вариант вариант : событие.варианты()) {
      var свои = new Последствия();
      свои.эффект(вариант.эффект(), true);
      свои.эффект(событие.после(), true);
      свои.меняет.addAll(все.меняет);
      найденные.add(свои.правило(номер, игра.действие(событие.ответ(вариант)), false));
    }
  }

  /** Its totals change when its condition does, and when an instance runs out. */
  private void модификатор(int номер) {
    Модификатор модификатор = правила.модификаторы().get(номер);
    if (модификатор.условие().isPresent()
        || календарь.экземпляры().stream()
            .anyMatch(он -> он.модификатор() == номер && он.конец().isPresent())) {
      var свои = new Последствия();
      модификатор.условие().ifPresent(свои::формула);
      модификатор.вклады().forEach(вклад -> свои.меняет.add(вклад.итог()));
      // Waiting may meet the condition, or see a penalty out.
      свои.повышает.addAll(свои.меняет);
      найденные.add(свои.правило(НЕ_СОБЫТИЕ, Optional.empty(), false));
    }
  }

  private void учесть(Последствия свои, Правило правило) {
    найденные.add(правило);
    возможные.addAll(свои.события);
    модификаторы.addAll(свои.модификаторы);
  }
}
