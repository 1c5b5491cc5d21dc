package avt.reading;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Область;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.rules.Часы;

/** Reads nodes as formulas and numbers. A constant is worked out at once, so it fails at load. */
public record ЧтениеФормул(Область область) {
  /** A scalar's text from an offset on. */
  public record Запись(Скаляр скаляр, int от) implements ТекстФормулы {
    @Override
    public String текст() {
      return скаляр.текст().substring(от);
    }

    @Override
    public Место место(int смещение) {
      return скаляр.место(от + смещение);
    }
  }

  public static ТекстФормулы запись(Узел узел) {
    return new Запись(узел.скаляр(), 0);
  }

  public Формула формула(Узел узел) {
    return формула(запись(узел));
  }

  public Формула формула(ТекстФормулы запись) {
    Формула формула = область.разобрать(запись);
    if (формула.постоянна()) {
      формула.значение();
    }
    return формула;
  }

  /** The formula under a key, such as {@code cost}, whose value must not be negative. */
  public Формула неотрицательная(Узел узел, String ключ) {
    Формула формула = формула(узел);
    if (формула.постоянна() && формула.значение().знак() < 0) {
      throw new Отказ(формула.место(), "input.negative", ключ, формула.значение().кратко());
    }
    return формула;
  }

  /** A length of time under a key: a formula in periods, or a real time such as {@code 6h}. */
  public Формула время(Узел узел, String ключ, Часы часы) {
    return Длительность.вСекундах(узел.скаляр().текст())
        .map(секунд -> Формула.число(секунд.разделить(часы.секундВПериоде()), узел.место()))
        .orElseGet(() -> неотрицательная(узел, ключ));
  }

  public Дробь постоянная(ТекстФормулы запись) {
    return постоянная(область.разобрать(запись));
  }

  public static Дробь постоянная(Формула формула) {
    if (!формула.постоянна()) {
      throw new Отказ(формула.место(), "input.not_constant", формула.читает().get(0).имя());
    }
    return формула.значение();
  }

  /** The position of the quantity that a node names. */
  public int величина(Узел узел) {
    return область.величина(узел.скаляр().текст(), узел.место()).номер();
  }

  /** The position of the quantity that a field's key names. */
  public int величина(Карта.Поле поле) {
    if (Раздел.слиплось(поле)) {
      throw new Отказ(поле.место(), "input.no_space", Подсказка.цитата(поле.имя()));
    }
    return величина(поле.ключ());
  }

  /** The position of the action that a node names. */
  public int действие(Узел узел) {
    return область.счёт(узел.скаляр().текст(), узел.место()).номер();
  }
}
