package avt.model;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.world.Мир;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game compiled for one question. Built once, and then shared between threads. */
public final class МодельИгры {
  private final Мир начало;
  private final Расписание расписание;
  private final ПостроительТермов термы;
  private final List<СкомпилированнаяФормула> выкладки = new ArrayList<>();
  private final Зависимости зависимости;
  private final boolean быстрая;

  final Оператор[] операторы;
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
   */
  public МодельИгры(
      Мир начало, Расписание расписание, List<Действие> действия, List<Формула> формулы) {
    this.начало = начало;
    this.расписание = расписание;
    Действительность игра = начало.игра();
    термы = new ПостроительТермов(игра);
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
          new Приток(производство.величина(), термы.терм(производство.скорость()), потолок);
      приток[производство.величина()] = и;
      корни.add(притоки[и].скорость());
      if (потолок != null) {
        корни.add(потолок);
      }
    }
    растущие = Arrays.stream(притоки).mapToInt(Приток::величина).toArray();
    List<Терм> темпы = List.copyOf(корни);
    операторы = new Оператор[игра.действия().size()];
    for (Действие действие : игра.действия()) {
      операторы[действие.номер()] = new Оператор(действие, термы);
      корни.addAll(операторы[действие.номер()].термы);
    }
    for (Формула формула : формулы) {
      var выкладка = new СкомпилированнаяФормула(формула, термы.терм(формула));
      выкладки.add(выкладка);
      корни.add(выкладка.терм());
    }
    читаемых = термы.переменные.size();
    if (сМеханиками()) {
      разместитьВсё(игра);
    }
    переменные = термы.переменные.toArray(new Переменная[0]);
    for (Оператор оператор : операторы) {
      оператор.связать(термы);
    }
    быстрая = термы.точны() && !сМеханиками();
    int узлов = корни.stream().mapToInt(терм -> терм.размер).max().orElse(0);
    тяжесть = 1 + начало.механики().size() + (термы.точны() ? узлов / 300 : 4);
    Компилятор.скомпилировать(корни);
    зависимости = new Зависимости(this, действия, темпы);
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

  /** The terms are numbered below this. */
  public int термов() {
    return термы.всего();
  }

  public boolean сМеханиками() {
    return !начало.механики().isEmpty();
  }

  /** Whether the fast world can play this game: it has no mechanics, and its numbers fit. */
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
