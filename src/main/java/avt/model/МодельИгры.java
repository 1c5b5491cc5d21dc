package avt.model;

import static avt.model.Арифметика.НИКОГДА;
import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Офлайн;
import avt.rules.Производство;
import avt.world.Механика;
import avt.world.Мир;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game compiled for one question. Built once, and then shared between threads. */
public final class МодельИгры {
  private final Мир начало;
  private final Расписание расписание;
  private final ПостроительТермов термы;
  private final List<СкомпилированнаяФормула> выкладки = new ArrayList<>();
  private final Зависимости зависимости;
  private final boolean быстрая;
  private final boolean простая;
  private final boolean сМеханиками;
  private final boolean сСоветами;

  final ЗначимыеПравила правила;

  /** The compiled mechanics that can affect the question. */
  final List<Компилируемая.Сборка> сборки = new ArrayList<>();

  /** The efficiency and the cap of an absence, if the game is closed between check-ins. */
  final List<Терм> офлайн = new ArrayList<>();

  /** Whether its terms and operators show all that an order reads and does. */
  final boolean полная;

  final Оператор[] операторы;

  /** Those with a {@code speed}. */
  final Оператор[] сТемпом;

  public final Приток[] притоки;

  /** For each quantity, the position of its production, or -1. */
  public final int[] приток;

  /** The quantity of each production. */
  final int[] растущие;

  public final Терм тактовВПериоде;

  /** The number of quantities, which is also the slot of the time. */
  public final int величин;

  /** The slots that the game and the question read; a mechanic's advice may read the rest. */
  final int читаемых;

  public final Переменная[] переменные;

  /** How many times dearer than usual a step of the exact world is. */
  final int тяжесть;

  /**
   * Compiles a game.
   *
   * @param действия those that a plan may order
   * @param формулы those that the question reads
   * @param конец the time after which nothing matters
   */
  public МодельИгры(
      Мир начало,
      Расписание расписание,
      List<Действие> действия,
      List<Формула> формулы,
      Optional<Дробь> конец) {
    this.начало = начало;
    this.расписание = расписание;
    Действительность игра = начало.игра();
    правила = new ЗначимыеПравила(начало, действия, формулы, конец);
    сМеханиками = !правила.нет();
    термы = new ПостроительТермов(начало, правила);
    величин = игра.величины().size();
    тактовВПериоде = термы.терм(игра.часы().тактовВПериоде());
    var корни = new ArrayList<>(List.of(тактовВПериоде));
    притоки = new Приток[игра.производства().size()];
    приток = new int[величин];
    Arrays.fill(приток, -1);
    for (int и = 0; и < притоки.length; и++) {
      Производство производство = игра.производства().get(и);
      Терм потолок = производство.потолок().map(термы::терм).orElse(null);
      притоки[и] =
          new Приток(
              производство.величина(),
              термы.терм(производство.скорость()),
              потолок,
              производство.дно().map(Дробь::примерно).orElse(-НИКОГДА));
      приток[производство.величина()] = и;
      корни.add(притоки[и].скорость());
      if (потолок != null) {
        корни.add(потолок);
      }
    }
    растущие = Arrays.stream(притоки).mapToInt(Приток::величина).toArray();
    if (начало.закрытие().isPresent()) {
      Офлайн правило = игра.офлайн().orElseThrow();
      офлайн.add(термы.терм(правило.отдача()));
      правило.предел().map(термы::терм).ifPresent(офлайн::add);
      корни.addAll(офлайн);
    }
    var темпы = new ArrayList<>(корни);
    сСоветами = скомпилироватьМеханики();
    сборки.forEach(сборка -> темпы.addAll(сборка.темпы()));
    сборки.forEach(сборка -> корни.addAll(сборка.термы()));
    операторы = new Оператор[игра.действия().size()];
    for (Действие действие : игра.действия()) {
      операторы[действие.номер()] = new Оператор(действие, термы, правила.действия(действие));
      корни.addAll(операторы[действие.номер()].термы);
    }
    for (Формула формула : формулы) {
      var выкладка = new СкомпилированнаяФормула(формула, термы.терм(формула));
      выкладки.add(выкладка);
      корни.add(выкладка.терм());
    }
    читаемых = термы.переменные.size();
    if (сСоветами) {
      разместитьВсё(игра);
    }
    переменные = термы.переменные.toArray(new Переменная[0]);
    for (Оператор оператор : операторы) {
      оператор.связать(термы);
      оператор.длинаОчереди =
          начало
              .ограничения()
              .очередь()
              .map(она -> она.правило().длина(оператор.действие))
              .orElse(0L);
    }
    сТемпом = игра.сТемпом().stream().map(this::оператор).toArray(Оператор[]::new);
    Arrays.stream(сТемпом).forEach(оператор -> темпы.add(requireNonNull(оператор.темп)));
    полная =
        термы.точны()
            && (сМеханиками ? игра.действия() : действия)
                .stream().noneMatch(оно -> оно.отмена().isPresent());
    быстрая =
        полная
            && !сСоветами
            && !(сМеханиками
                && начало.закрытие().filter(оно -> !оно.отлучки().сплошные()).isPresent())
            && Arrays.stream(сТемпом).allMatch(оператор -> оператор.правила.isEmpty());
    простая =
        быстрая
            && термы.прозрачны()
            && !сМеханиками
            && офлайн.isEmpty()
            && сТемпом.length == 0
            && Arrays.stream(притоки).allMatch(свой -> свой.дно() == 0);
    int узлов = корни.stream().mapToInt(терм -> терм.размер).max().orElse(0);
    тяжесть = 1 + начало.механики().size() + (термы.точны() ? узлов / 300 : 4);
    Компилятор.скомпилировать(корни);
    зависимости = new Зависимости(this, действия, темпы);
  }

  /** Compiles the mechanics that matter, and says whether any of them cannot be. */
  private boolean скомпилироватьМеханики() {
    boolean остались = false;
    for (Механика<?> механика : начало.механики()) {
      List<Правило> свои = правила.механики(механика);
      if (!свои.isEmpty() && механика instanceof Компилируемая она) {
        сборки.add(она.скомпилировать(свои, начало, термы));
      } else {
        остались |= !свои.isEmpty();
      }
    }
    return остались;
  }

  private void разместитьВсё(Действительность игра) {
    игра.действия().forEach(действие -> термы.ячейка(действие.счёт()));
    for (int и = 0; и < величин; и++) {
      термы.ячейка(new Переменная(Переменная.Вид.ОЖИДАЕТСЯ, и, игра.имя(и)));
    }
    for (int и = 0; и < игра.дополнения().показатели().size(); и++) {
      термы.ячейка(new Переменная(Переменная.Вид.ПОКАЗАТЕЛЬ, и, ""));
    }
  }

  public Мир начало() {
    return начало;
  }

  Расписание расписание() {
    return расписание;
  }

  /** The question's formulas, in the order given. */
  public List<СкомпилированнаяФормула> выкладки() {
    return выкладки;
  }

  public Зависимости зависимости() {
    return зависимости;
  }

  public Оператор оператор(Действие действие) {
    return операторы[действие.номер()];
  }

  public @Nullable Терм потолок(int величина) {
    return приток[величина] < 0 ? null : притоки[приток[величина]].потолок();
  }

  /** Whether production or periodic payouts change a quantity. */
  boolean растёт(int величина) {
    return термы.подвижна(величина);
  }

  /** The terms are numbered below this. */
  public int термов() {
    return термы.всего();
  }

  /** Whether a mechanic can affect the question. */
  public boolean сМеханиками() {
    return сМеханиками;
  }

  /** Whether such a mechanic is not compiled, so that a planner has only its advice to go by. */
  public boolean сСоветами() {
    return сСоветами;
  }

  /** Whether it has what the bounds assume: no mechanic, debt, speed or closed game. */
  public boolean простая() {
    return простая;
  }

  /** Whether the fast world can play this game: its mechanics are compiled, and its numbers fit. */
  public boolean быстрая() {
    return быстрая;
  }

  /** The start as a world to play in, fast or exact. */
  public Симулятор симулятор(boolean точный, СчётчикРаботы работа) {
    return точный || !быстрая
        ? new ТочныйМир(this, работа)
        : new БыстрыйМир(this, работа).загрузить(начало);
  }

  /** The term of a formula that a mechanic names. */
  synchronized Терм терм(Формула формула) {
    return термы.терм(формула);
  }
}
