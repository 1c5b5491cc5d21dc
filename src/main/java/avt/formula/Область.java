package avt.formula;

import static java.util.Objects.requireNonNull;

import avt.message.Место;
import avt.message.Отказ;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that formulas may use, and the way to parse one. A {@code define} is declared first and
 * parsed when it is first needed, so their order does not matter. Not thread-safe.
 */
public final class Область {
  /**
   * A {@code define} before it is parsed.
   *
   * @param строки a table's rows, or the one body
   * @param шаг makes each further row of a table from the one before
   */
  public record Объявление(
      String имя,
      List<String> параметры,
      List<ТекстФормулы> строки,
      boolean таблица,
      Optional<ТекстФормулы> шаг) {
    public Объявление(
        String имя, List<String> параметры, List<ТекстФормулы> строки, boolean таблица) {
      this(имя, параметры, строки, таблица, Optional.empty());
    }
  }

  /** A short literal can be a huge number, so all of them together have a budget. */
  private static final long ПРЕДЕЛ_БИТ = 30_000_000;

  private long битВЧислах;
  private final boolean читаетМир;
  private final Map<String, Переменная> величины;
  private final Map<String, Переменная> действия;
  private final Map<String, Объявление> объявления = new LinkedHashMap<>();
  private final Map<String, Определение> готовые = new HashMap<>();
  private final Map<String, Отказ> негодные = new HashMap<>();
  private final Set<String> вызванные = new HashSet<>();
  private final List<String> начатые = new ArrayList<>();
  final РеестрПоказателей показатели = new РеестрПоказателей();
  private @Nullable String здесь;
  private @Nullable String чейЖребий;
  private int жребиев;
  private Map<String, Выражение> свои = Map.of();

  private Область(boolean читаетМир, List<String> величины, List<String> действия) {
    this.читаетМир = читаетМир;
    this.величины = пронумеровать(Переменная.Вид.ВЕЛИЧИНА, величины);
    this.действия = пронумеровать(Переменная.Вид.СЧЁТ, действия);
  }

  /** For a game's formulas. Quantities and actions are numbered by their positions. */
  public static Область игры(List<String> величины, List<String> действия) {
    return new Область(true, величины, действия);
  }

  /** For a stage's {@code when}: hypotheses stand in for quantities, and there is no world. */
  public static Область гипотез(List<String> гипотезы) {
    return new Область(false, гипотезы, List.of());
  }

  /** Adds a mechanic's value; refuses a bare name that a quantity has. */
  public Переменная предложить(Показатель показатель, Место место) {
    if (показатель.аргументы().isEmpty() && величины.containsKey(показатель.имя())) {
      throw new Отказ(место, "formula.name_taken", показатель.имя());
    }
    return показатели.добавить(показатель, место);
  }

  public List<Показатель> показатели() {
    return показатели.все();
  }

  /**
   * Reads formulas that belong to a named place, if one is given. There, {@code x} may stand for
   * {@code x(place)} or {@code x_place}.
   */
  public <Т> Т вМесте(@Nullable String имяМеста, Supplier<Т> чтение) {
    здесь = имяМеста;
    try {
      return чтение.get();
    } finally {
      здесь = null;
    }
  }

  /** Reads formulas that may call {@code random}. The owner's name keys those draws. */
  public <Т> Т сЖребием(String владелец, Supplier<Т> чтение) {
    чейЖребий = владелец;
    жребиев = 0;
    try {
      return чтение.get();
    } finally {
      чейЖребий = null;
    }
  }

  /** Reads formulas with some names of their own, which go before all others. */
  public <Т> Т сИменами(Map<String, Выражение> имена, Supplier<Т> чтение) {
    свои = имена;
    try {
      return чтение.get();
    } finally {
      свои = Map.of();
    }
  }

  @Nullable Выражение своё(String имя) {
    return начатые.isEmpty() ? свои.get(имя) : null;
  }

  Переменная жребий(Место место) {
    if (чейЖребий == null || !начатые.isEmpty()) {
      throw new Отказ(место, "formula.random_here");
    }
    return new Переменная(Переменная.Вид.ПОКАЗАТЕЛЬ, -1, чейЖребий + "#" + жребиев++);
  }

  /** The name as written, or that of the current place's own quantity or {@code define}. */
  String поМесту(String имя) {
    String своё = имя + "_" + здесь;
    return здесь != null && (величины.containsKey(своё) || определено(своё)) ? своё : имя;
  }

  /** A mechanic's value; one that is kept for each place may leave out the current one. */
  Переменная показатель(String имя, List<String> аргументы, Место место) {
    Переменная найденный = показатели.найти(имя, аргументы);
    if (найденный == null && здесь != null) {
      найденный =
          показатели.найти(имя, Stream.concat(аргументы.stream(), Stream.of(здесь)).toList());
    }
    if (найденный == null) {
      throw показатели.неизвестно(имя, аргументы, место);
    }
    return найденный;
  }

  /** Adds a {@code define} that has been parsed already. */
  public void принять(Определение определение) {
    объявления.put(
        определение.имя(),
        new Объявление(
            определение.имя(), определение.параметры(), List.of(), определение.таблица()));
    готовые.put(определение.имя(), определение);
  }

  private static Map<String, Переменная> пронумеровать(Переменная.Вид вид, List<String> имена) {
    var переменные = new LinkedHashMap<String, Переменная>();
    for (String имя : имена) {
      переменные.put(имя, new Переменная(вид, переменные.size(), имя));
    }
    return переменные;
  }

  /** Parses a formula; throws {@link Отказ} at its first mistake. */
  public Формула разобрать(ТекстФормулы запись) {
    return new Разбор(запись, this, List.of(), 0).формула();
  }

  /** Adds a {@code define}; refuses a name that a quantity or another {@code define} has. */
  public void объявить(Объявление объявление, Место место) {
    String имя = объявление.имя();
    if (величины.containsKey(имя)) {
      throw new Отказ(место, "formula.name_of_quantity", имя);
    }
    if (показатели.найти(имя, List.of()) != null) {
      throw new Отказ(место, "formula.name_taken", имя);
    }
    if (объявления.putIfAbsent(имя, объявление) != null) {
      throw new Отказ(место, "formula.defined_twice", имя);
    }
  }

  /** Adds a {@code define} that could not be read. Its uses repeat that refusal, and add none. */
  public void объявитьНегодное(String имя, Отказ отказ) {
    негодные.put(имя, отказ);
  }

  /** The declared {@code define} of this name, parsed. */
  public Определение определение(String имя, Место место) {
    return разобрать(имя, место, 0);
  }

  /** Whether a formula parsed so far uses the {@code define}. */
  public boolean используется(String имя) {
    return вызванные.contains(имя);
  }

  Определение вызвать(String имя, Место место, int глубина) {
    вызванные.add(имя);
    return разобрать(имя, место, глубина);
  }

  private Определение разобрать(String имя, Место место, int глубина) {
    Определение готовое = готовые.get(имя);
    if (готовое != null) {
      return готовое;
    }
    Отказ прежний = негодные.get(имя);
    if (прежний != null) {
      throw прежний;
    }
    if (начатые.contains(имя)) {
      throw new Отказ(
          место,
          "formula.cycle",
          String.join(" -> ", начатые.subList(начатые.indexOf(имя), начатые.size()))
              + " -> "
              + имя);
    }
    Объявление объявление = requireNonNull(объявления.get(имя));
    начатые.add(имя);
    try {
      var строки = new ArrayList<Формула>();
      for (ТекстФормулы строка : объявление.строки()) {
        строки.add(new Разбор(строка, this, объявление.параметры(), глубина).формула());
      }
      объявление
          .шаг()
          .ifPresent(
              шаг ->
                  Последовательность.продолжить(
                      строки, new Разбор(шаг, this, List.of(имя), глубина).формула()));
      готовое = new Определение(имя, объявление.параметры(), строки, объявление.таблица());
      готовые.put(имя, готовое);
      return готовое;
    } catch (Отказ отказ) {
      негодные.put(имя, отказ);
      throw отказ;
    } finally {
      начатые.remove(начатые.size() - 1);
    }
  }

  public Set<String> именаВеличин() {
    return Collections.unmodifiableSet(величины.keySet());
  }

  /** The quantity of this name; refuses an unknown one. */
  public Переменная величина(String имя, Место место) {
    return Подсказка.найти(величины, поМесту(имя), место, "formula.unknown_quantity");
  }

  /** {@code produced(q)} is the quantity {@code produced_q}, which the loader adds. */
  Переменная итог(String какой, String чего, Место место) {
    Переменная итог = величины.get(какой + "_" + величина(чего, место).имя());
    if (итог == null) {
      throw new Отказ(место, "templates.no_total", какой, чего);
    }
    return итог;
  }

  /** The variable {@code count(action)}; refuses an unknown action. */
  public Переменная счёт(String действие, Место место) {
    String своё = действие + "_" + здесь;
    return Подсказка.найти(
        действия,
        здесь != null && действия.containsKey(своё) ? своё : действие,
        место,
        "formula.unknown_action");
  }

  Переменная ожидается(String имя, Место место) {
    return new Переменная(Переменная.Вид.ОЖИДАЕТСЯ, величина(имя, место).номер(), имя);
  }

  /** Charges a literal to the budget. Small ones are free. */
  boolean вмещает(Дробь число) {
    if (число.длина() <= Long.SIZE) {
      return true;
    }
    битВЧислах += число.длина();
    return битВЧислах <= ПРЕДЕЛ_БИТ;
  }

  boolean читаетМир() {
    return читаетМир;
  }

  boolean определено(String имя) {
    return объявления.containsKey(имя) || негодные.containsKey(имя);
  }

  @Nullable Переменная переменная(String имя) {
    return читаетМир && имя.equals("time") ? Переменная.ВРЕМЯ : величины.get(имя);
  }

  Отказ неизвестно(String имя, Место место, List<String> параметры, boolean вызов) {
    if (!читаетМир) {
      return Подсказка.неизвестно(место, "formula.unknown_hypothesis", имя, величины.keySet());
    }
    if (действия.containsKey(имя)) {
      return new Отказ(место, "formula.action_as_value", имя);
    }
    var известные = new ArrayList<String>();
    if (вызов) {
      for (Операция операция : Операция.values()) {
        if (операция.функция()) {
          известные.add(операция.запись());
        }
      }
      известные.addAll(List.of("count", "pending", "clamp"));
    } else {
      известные.addAll(параметры);
      известные.addAll(new TreeSet<>(свои.keySet()));
      известные.addAll(величины.keySet());
      известные.add("time");
    }
    известные.addAll(объявления.keySet());
    известные.addAll(показатели.имена());
    return Подсказка.неизвестно(
        место, вызов ? "formula.unknown_function" : "formula.unknown_name", имя, известные);
  }
}
