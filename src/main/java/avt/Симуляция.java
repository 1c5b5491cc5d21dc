package avt;

import avt.app.Выдача;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.world.ВремяОфлайн;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.План;
import avt.world.Течение;
import avt.world.Тупики;
import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Time that has passed with no player. Immutable. */
public final class Симуляция {
  /**
   * An order that has not arrived yet.
   *
   * @param срок when it falls due, in periods
   * @param даёт its gain, by quantity
   */
  public record Поставка(String действие, BigDecimal срок, Map<String, BigInteger> даёт) {
    public Поставка {
      даёт = ImmutableMap.copyOf(даёт);
    }
  }

  /**
   * Time with the game closed.
   *
   * @param длилась the whole absence, in periods
   * @param оплачено the part of it within the game's cap
   * @param отдача the efficiency, from 0 to 1
   */
  public record Отсутствие(BigDecimal длилась, BigDecimal оплачено, BigDecimal отдача) {}

  private final Optional<Отсутствие> отсутствие;
  private final Партия партия;
  private final Течение течение;
  private final Хроника хроника;

  Симуляция(Партия партия, Мир начало, ВремяОфлайн отлучка) {
    this.партия = партия;
    течение = отлучка.течение();
    хроника = new Хроника(начало, течение.план(), Optional.of(отлучка));
    отсутствие =
        Optional.of(
            new Отсутствие(
                Выдача.число(отлучка.длится()),
                Выдача.число(отлучка.оплачено()),
                Выдача.число(отлучка.отдача())));
  }

  Симуляция(Партия партия, String время) {
    отсутствие = Optional.empty();
    this.партия = партия;
    Дробь конец = партия.начало().время().плюс(партия.вПериодах(время, "--for"));
    Мир начало = партия.началоСЖурналом();
    течение = Течение.до(начало, конец, партия.надзор());
    хроника = new Хроника(начало, течение.план());
  }

  /** What is needed to present it. */
  public Паспорт паспорт() {
    return партия.паспорт();
  }

  /** The world that it started from. */
  public Итог начало() {
    return Выдача.итог(План.от(партия.начало()));
  }

  /**
   * The world at the end. Its plan is one wait, or empty if no tick fitted or the game was closed.
   */
  public Итог итог() {
    return Выдача.итог(течение.план());
  }

  /** The ledger, the digest and what each mechanic did. */
  public Хроника хроника() {
    return хроника;
  }

  /** The orders still under way at the end, the soonest first. */
  public List<Поставка> поставки() {
    return течение.план().мир().заказы().stream().map(this::поставка).toList();
  }

  private Поставка поставка(Заказ заказ) {
    var даёт = new LinkedHashMap<String, BigInteger>();
    заказ
        .даёт()
        .forEach(
            (величина, сколько) ->
                даёт.put(партия.начало().игра().имя(величина), сколько.числитель()));
    return new Поставка(заказ.действие().имя(), Выдача.число(заказ.срок()), даёт);
  }

  /** What was paid for, if the game was closed. */
  public Optional<Отсутствие> отсутствие() {
    return отсутствие;
  }

  /** The dead end that the world is in at the end, if one is proved. */
  public Optional<Пояснение> тупик() {
    return Тупики.плана(течение.план()).map(Пояснение::new);
  }

  /** Why the clock stopped before the time was up, if it did. */
  public Optional<Пояснение> остановка() {
    return течение.остановка().map(Пояснение::new);
  }

  /** The world at the end, to go on from. */
  public Сохранение сохранение() {
    return new Сохранение(партия, течение.план().мир());
  }
}
