package avt.mechanics.events;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.model.БыстрыйМир;
import avt.model.Компилируемая;
import avt.model.ПостроительТермов;
import avt.model.Правило;
import avt.model.Терм;
import avt.rules.Сумма;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The events that can affect a question, and all the modifiers, with their formulas as terms. */
final class СкомпилированныеСобытия implements Компилируемая.Сборка {
  /** Amounts of some quantities. */
  record Суммы(List<Integer> величины, List<Терм> термы) {}

  /** An {@link Эффект}. A modifier that is added for good has no term of its length. */
  record Эффекты(
      Суммы задаёт,
      Суммы даёт,
      List<Наложение> накладывает,
      List<Integer> вызывает,
      List<Integer> заказывает) {}

  record Наложение(int модификатор, @Nullable Терм срок) {}

  /** A modifier. Its running sums start at a place in the state, after its count of instances. */
  record Вклады(int место, List<Терм> вклады, @Nullable Терм условие) {}

  /** A total: its slot, and the modifier and the place of each sum that feeds it. */
  record Итог(int ячейка, Модификатор.Вид вид, List<Вклады> модификаторы, List<Integer> места) {}

  /**
   * An event.
   *
   * @param открыт the slot of {@code open(event)}, or -1
   * @param ответы the action of each option
   * @param периодично whether it may be counted in closed form
   */
  record Запись(
      Событие событие,
      @Nullable Терм время,
      @Nullable Терм требует,
      Эффекты сразу,
      Эффекты после,
      int открыт,
      @Nullable Терм срок,
      List<Эффекты> варианты,
      List<Integer> ответы,
      boolean периодично) {}

  final МеханикаСобытий механика;

  /** By position in the rules; only those that matter. */
  final Map<Integer, Integer> места = new TreeMap<>();

  final List<Запись> события = new ArrayList<>();
  final List<Вклады> модификаторы = new ArrayList<>();
  final List<Итог> итоги = new ArrayList<>();
  final List<Эффекты> уДействий = new ArrayList<>();

  /** The slot of the draw that {@code random} reads, or -1. */
  final int жребий;

  /** The size of the modifiers' state. */
  int сумм;

  private final ПостроительТермов построитель;
  private final List<Терм> термы = new ArrayList<>();

  СкомпилированныеСобытия(
      МеханикаСобытий механика, List<Правило> значимые, Мир начало, ПостроительТермов построитель) {
    this.механика = механика;
    this.построитель = построитель;
    ПравилаСобытий правила = механика.правила;
    значимые.stream()
        .map(Правило::номер)
        .filter(номер -> номер != АнализСобытий.НЕ_СОБЫТИЕ)
        .distinct()
        .sorted()
        .forEach(номер -> места.put(номер, места.size()));
    места.keySet().forEach(номер -> события.add(запись(номер, начало)));
    правила.уДействий().forEach(эффект -> уДействий.add(эффекты(эффект)));
    for (Модификатор модификатор : правила.модификаторы()) {
      модификаторы.add(
          new Вклады(
              сумм + 1,
              модификатор.вклады().stream().map(вклад -> терм(вклад.сколько())).toList(),
              терм(модификатор.условие())));
      сумм += 1 + модификатор.вклады().size();
    }
    правила.итоги().forEach(this::сводка);
    жребий = построитель.жребий();
  }

  private void сводка(Переменная итог, Модификатор.Вид вид) {
    var сводка = new Итог(построитель.ячейка(итог), вид, new ArrayList<>(), new ArrayList<>());
    for (int и = 0; и < модификаторы.size(); и++) {
      List<Модификатор.Вклад> вклады = механика.правила.модификаторы().get(и).вклады();
      for (int к = 0; к < вклады.size(); к++) {
        if (вклады.get(к).итог().equals(итог)) {
          сводка.модификаторы().add(модификаторы.get(и));
          сводка.места().add(модификаторы.get(и).место() + к);
        }
      }
    }
    итоги.add(сводка);
  }

  private Запись запись(int номер, Мир начало) {
    Событие событие = механика.правила.события().get(номер);
    Терм требует = терм(событие.требует());
    return new Запись(
        событие,
        терм(событие.таймер().map(Событие.Таймер::время)),
        требует,
        эффекты(событие.сразу()),
        эффекты(событие.после()),
        событие.выбор().map(выбор -> построитель.ячейка(выбор.открыт())).orElse(-1),
        терм(событие.выбор().flatMap(Событие.Выбор::срок)),
        событие.варианты().stream().map(вариант -> эффекты(вариант.эффект())).toList(),
        событие.варианты().stream()
            .map(вариант -> начало.игра().действие(событие.ответ(вариант)).orElseThrow().номер())
            .toList(),
        механика.периодичность(начало).выплаты().contains(номер)
            && (требует == null || !требует.движется));
  }

  private Эффекты эффекты(Эффект эффект) {
    return new Эффекты(
        суммы(эффект.задаёт()),
        суммы(эффект.даёт()),
        эффект.накладывает().stream()
            .map(оно -> new Наложение(оно.модификатор(), терм(оно.срок())))
            .toList(),
        эффект.вызывает().stream().map(места::get).filter(Objects::nonNull).toList(),
        эффект.заказывает());
  }

  private Суммы суммы(List<Сумма> суммы) {
    return new Суммы(
        суммы.stream().map(Сумма::величина).toList(),
        суммы.stream().map(сумма -> терм(сумма.формула())).toList());
  }

  private @Nullable Терм терм(Optional<Формула> формула) {
    return формула.map(this::терм).orElse(null);
  }

  private Терм терм(Формула формула) {
    Терм терм = построитель.терм(формула);
    термы.add(терм);
    return терм;
  }

  @Override
  public List<Терм> термы() {
    return термы;
  }

  @Override
  public List<Терм> темпы() {
    var темпы = new ArrayList<Терм>();
    for (Запись запись : события) {
      if (запись.время() != null) {
        темпы.add(запись.время());
        темпы.addAll(запись.сразу().даёт().термы());
        темпы.addAll(запись.требует() == null ? List.of() : List.of(запись.требует()));
      }
    }
    модификаторы.stream().map(Вклады::условие).filter(Objects::nonNull).forEach(темпы::add);
    return темпы;
  }

  @Override
  public Компилируемая.Доля доля(БыстрыйМир мир) {
    return new БыстрыйКалендарь(this, мир);
  }
}
