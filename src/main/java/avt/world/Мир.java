package avt.world;

import java.util.Collections;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment: a state, the time, the units ordered so far and the orders under way.
 * Immutable. Every step makes a new world, and worlds compare by identity.
 */
public final class Мир implements Окружение {
  private static final Дробь[] НУЛИ = Collections.nCopies(64, Дробь.НОЛЬ).toArray(Дробь[]::new);

  private final Действительность игра;
  final СостояниеМодели состояние;
  private final Дробь время;
  final Дробь[] счёт;
  private final List<Заказ> заказы;
  private final @Nullable Мир доЗаказов;

  Мир(
      Действительность игра,
      СостояниеМодели состояние,
      Дробь время,
      Дробь[] счёт,
      List<Заказ> заказы) {
    this(игра, состояние, время, счёт, заказы, null);
  }

  Мир(
      Действительность игра,
      СостояниеМодели состояние,
      Дробь время,
      Дробь[] счёт,
      List<Заказ> заказы,
      @Nullable Мир доЗаказов) {
    this.доЗаказов = доЗаказов;
    this.игра = игра;
    this.состояние = состояние;
    this.время = время;
    this.счёт = счёт;
    this.заказы = заказы.isEmpty() ? List.of() : List.copyOf(заказы);
  }

  /** The world at a game's start. */
  public static Мир нулевой(Действительность игра) {
    var величины = игра.величины().stream().map(Величина::начало).toArray(Дробь[]::new);
    return Задел.внести(
        new Мир(
            игра,
            СостояниеМодели.из(величины, нули(величины.length)),
            Дробь.НОЛЬ,
            нули(игра.действия().size()),
            List.of()));
  }

  /** A new array of zeros. */
  public static Дробь[] нули(int сколько) {
    var нули = new Дробь[сколько];
    for (int и = 0; и < сколько; и += НУЛИ.length) {
      System.arraycopy(НУЛИ, 0, нули, и, Math.min(НУЛИ.length, сколько - и));
    }
    return нули;
  }

  /**
   * A copy of an array. Before the optimising compiler runs, {@code clone} is a slow native call.
   */
  public static Дробь[] копия(Дробь[] числа) {
    var копия = new Дробь[числа.length];
    System.arraycopy(числа, 0, копия, 0, копия.length);
    return копия;
  }

  public Действительность игра() {
    return игра;
  }

  /** The interned state. */
  public СостояниеМодели состояние() {
    return состояние.единственное();
  }

  /** The fraction of a unit that production has made but not yet delivered. */
  public Дробь остаток(int номер) {
    return состояние.остаток(номер);
  }

  /** In periods. */
  public Дробь время() {
    return время;
  }

  public Дробь величина(int номер) {
    return состояние.величина(номер);
  }

  public Дробь счёт(Действие действие) {
    return счёт[действие.номер()];
  }

  /** The world before any order of this moment was placed. */
  Мир доЗаказов() {
    return доЗаказов == null ? this : доЗаказов;
  }

  /** The orders under way, the soonest first. */
  public List<Заказ> заказы() {
    return заказы;
  }

  /** The quantities as they would be if every order under way arrived now. */
  public Дробь[] сЗаказами() {
    Дробь[] величины = состояние.копияВеличин();
    for (Заказ заказ : заказы) {
      заказ.доставить(величины);
    }
    return величины;
  }

  @Override
  public Дробь значение(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> величина(переменная.номер());
      case СЧЁТ -> счёт[переменная.номер()];
      case ОЖИДАЕТСЯ -> Заказ.ожидается(заказы, переменная.номер());
      case ВРЕМЯ -> время;
    };
  }

  /** The world after a step; empty if the rules do not allow it. */
  public Optional<Мир> после(Шаг шаг) {
    return шаг instanceof Шаг.Заказать заказ
        ? new Сделка(this, заказ).мир()
        : Ожидание.тактов(this, шаг.единиц());
  }

  /** A value that is equal for worlds with the same future, however they were reached. */
  public Object суть() {
    return List.of(состояние, время, Arrays.asList(счёт), заказы);
  }

  /** A digest of the world alone: the same in every run, however the world was reached. */
  public String хеш() {
    var отпечаток = new Отпечаток();
    отпечаток.текст("time", время);
    for (Величина величина : игра.величины()) {
      отпечаток.текст(
          "state." + величина.имя(),
          величина(величина.номер()).плюс(состояние.остаток(величина.номер())));
    }
    игра.действия().forEach(действие -> отпечаток.текст("count." + действие, счёт(действие)));
    заказы.forEach(
        заказ ->
            отпечаток.текст(
                "order." + заказ.действие() + "." + заказ.срок(),
                List.of(заказ.даёт(), заказ.занято())));
    return отпечаток.хеш();
  }
}
