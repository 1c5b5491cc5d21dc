package avt.world;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game at one moment: a state, the time, the units ordered so far, the orders under way and each
 * mechanic's slice. Immutable. Every step makes a new world, and worlds compare by identity.
 */
public final class Мир implements Обзор {
  private static final Дробь[] НУЛИ = Collections.nCopies(64, Дробь.НОЛЬ).toArray(Дробь[]::new);

  private final Действительность игра;
  final СостояниеМодели состояние;
  private final Дробь время;
  final Дробь[] счёт;
  private final List<Заказ> заказы;
  private final @Nullable Мир доЗаказов;

  final СостояниеМеханик уклад;

  Мир(
      Действительность игра,
      СостояниеМодели состояние,
      Дробь время,
      Дробь[] счёт,
      List<Заказ> заказы,
      СостояниеМеханик уклад,
      @Nullable Мир доЗаказов) {
    this.доЗаказов = доЗаказов;
    this.игра = игра;
    this.состояние = состояние;
    this.время = время;
    this.счёт = счёт;
    this.заказы = заказы.isEmpty() ? List.of() : List.copyOf(заказы);
    this.уклад = уклад;
  }

  /** The world at a game's start, with a seed of 0. */
  public static Мир нулевой(Действительность игра) {
    return нулевой(игра, 0, false);
  }

  /** The world at a game's start. Its seed and its journal cover what happens at time 0 too. */
  public static Мир нулевой(Действительность игра, long зерно, boolean сЖурналом) {
    var величины = игра.величины().stream().map(Величина::начало).toArray(Дробь[]::new);
    var пустой =
        new Мир(
            игра,
            СостояниеМодели.из(величины, нули(величины.length)),
            Дробь.НОЛЬ,
            нули(игра.действия().size()),
            List.of(),
            СостояниеМеханик.из(игра, зерно),
            null);
    return (сЖурналом ? пустой.сЖурналом() : пустой)
        .изменить(
            черновик -> {
              пустой.механики().forEach(механика -> механика.начать(черновик));
              НачальныеЗаказы.внести(черновик);
            });
  }

  /** This world after some effects, which take no time. */
  public Мир изменить(Consumer<Черновик> эффекты) {
    var черновик = new Черновик(this);
    эффекты.accept(черновик);
    черновик.сверить();
    return черновик.мир(доЗаказов);
  }

  Мир сУкладом(СостояниеМеханик другой) {
    return new Мир(игра, состояние, время, счёт, заказы, другой, доЗаказов);
  }

  /** The same world, in which whatever is still to be drawn follows from another seed. */
  public Мир сЗерном(long зерно) {
    return уклад.зерно().equals(OptionalLong.of(зерно))
        ? this
        : сУкладом(уклад.сЗерном(зерно))
            .изменить(
                черновик ->
                    механики(СоСлучаем.class).forEach(механика -> механика.перетянуть(черновик)));
  }

  /** Whether chance has a part in its future. */
  public boolean случаен() {
    return уклад.случаен();
  }

  /** What the player knows: a copy that holds no future draw, and in which none is made. */
  public Мир прогноз() {
    return случаен() ? сУкладом(уклад.прогноз()) : this;
  }

  /** A forecast in which random events come at their mean rate, each first within some periods. */
  public Мир среднийПрогноз(@Nullable Дробь неПозже) {
    return прогноз()
        .изменить(
            черновик ->
                механики(СоСлучаем.class).forEach(механика -> механика.ожидать(черновик, неПозже)));
  }

  /** What its draws follow from; empty in a forecast. */
  public OptionalLong зерно() {
    return уклад.зерно();
  }

  /** The same world, in a game that has {@code offline} and is closed at these times. */
  public Мир сОтлучками(Отлучки отлучки) {
    return сУкладом(уклад.сЗакрытием(Закрытие.из(отлучки, this)));
  }

  /** The same world, for a player who keeps to some terms. */
  public Мир сОграничениями(Ограничения ограничения) {
    return сУкладом(уклад.сОграничениями(ограничения));
  }

  public Ограничения ограничения() {
    return уклад.ограничения();
  }

  /** Whether an order has been placed since the last tick. */
  public boolean послеЗаказа() {
    return доЗаказов != null;
  }

  public Optional<Закрытие> закрытие() {
    return Optional.ofNullable(уклад.закрытие());
  }

  /** Grows whenever something happens that a forecast could not have shown. */
  public long неожиданностей() {
    return уклад.неожиданностей();
  }

  /** The same world with a new, empty journal, which the worlds after it carry on. */
  public Мир сЖурналом() {
    return сУкладом(уклад.сЖурналом(new Журнал(игра.величины().size())));
  }

  public Optional<Журнал> журнал() {
    return Optional.ofNullable(уклад.журнал());
  }

  public List<Механика<?>> механики() {
    return уклад.механики();
  }

  /** Those of them that implement an optional interface. */
  public <Т> List<Т> механики(Class<Т> вид) {
    return механики().isEmpty()
        ? List.of()
        : механики().stream().filter(вид::isInstance).map(вид::cast).toList();
  }

  @Override
  public <Д> Д доля(Механика<Д> механика) {
    return уклад.доля(механика);
  }

  /** Each mechanic's slice as a save holds it, by the mechanic's name. */
  public Map<String, Object> доли() {
    var доли = new LinkedHashMap<String, Object>();
    механики().forEach(механика -> доли.put(механика.имя(), уклад.сохранить(механика, игра)));
    return доли;
  }

  /** The same world with a saved seed, and the slices that a save holds under each name. */
  public Мир сДолями(long зерно, Function<String, Узел> разделы) {
    СостояниеМеханик новый = уклад.сЗерном(зерно);
    for (Механика<?> механика : механики()) {
      новый = новый.загрузить(механика, разделы.apply(механика.имя()), игра, время);
    }
    return сУкладом(новый).изменить(черновик -> {});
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

  @Override
  public Действительность игра() {
    return игра;
  }

  /** The same world, holding the interned state. */
  @SuppressWarnings("ReferenceEquality") // Interning is about identity.
  public Мир сЕдинымСостоянием() {
    СостояниеМодели единое = состояние();
    return единое == состояние
        ? this
        : new Мир(игра, единое, время, счёт, заказы, уклад, доЗаказов);
  }

  /** The interned state. */
  public СостояниеМодели состояние() {
    return состояние.единственное();
  }

  /** The fraction of a unit that production has made but not yet delivered. */
  public Дробь остаток(int номер) {
    return состояние.остаток(номер);
  }

  @Override
  public Дробь время() {
    return время;
  }

  @Override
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

  /** What formulas would read then. */
  public Окружение послеЗаказов() {
    Дробь[] величины = сЗаказами();
    return переменная ->
        switch (переменная.вид()) {
          case ВЕЛИЧИНА -> величины[переменная.номер()];
          case ОЖИДАЕТСЯ -> Дробь.НОЛЬ;
          default -> значение(переменная);
        };
  }

  @Override
  public Дробь значение(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> величина(переменная.номер());
      case СЧЁТ -> счёт[переменная.номер()];
      case ОЖИДАЕТСЯ -> Заказ.ожидается(заказы, переменная.номер());
      case ВРЕМЯ -> время;
      case ПОКАЗАТЕЛЬ -> уклад.значение(переменная, this);
    };
  }

  /** The world after a step; empty if the rules do not allow it. */
  public Optional<Мир> после(Шаг шаг) {
    return после(шаг, Надзор.НИКАКОЙ);
  }

  /** The same, with the progress of a long wait reported. */
  public Optional<Мир> после(Шаг шаг, Надзор надзор) {
    return шаг instanceof Шаг.Заказать заказ
        ? new Сделка(this, заказ).мир()
        : Ожидание.тактов(this, шаг.единиц(), надзор);
  }

  /** A value that is equal for worlds with the same future, however they were reached. */
  public Object суть() {
    return List.of(
        состояние,
        время,
        Arrays.asList(счёт),
        заказы,
        уклад.доли(),
        закрытие(),
        ограничения().очередь().map(она -> она.занято(this)));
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
    заказы.forEach(заказ -> заказ.отпечатать(отпечаток));
    доли().forEach(отпечаток::текст);
    return отпечаток.хеш();
  }
}
