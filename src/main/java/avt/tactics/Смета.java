package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bill: the orders that something takes, and the stocks that they draw on.
 *
 * <p>It is filled in by placing the orders on paper, in a world where everything under way has
 * arrived and waiting costs nothing. Changes can be rolled back, to try another supplier.
 */
final class Смета implements Окружение {
  /** One action supplies or unlocks another. */
  record Связь(Действие поставщик, Действие потребитель) {}

  /** A point to roll back to. */
  record Отметка(@Nullable Правка последняя, int заявок, int связей) {}

  /** One change, with a link to the one before it. */
  static final class Правка {
    private final @Nullable Правка прежняя;
    private final Дробь[] где;
    private final int номер;
    private final Дробь было;

    Правка(@Nullable Правка прежняя, Дробь[] где, int номер) {
      this.прежняя = прежняя;
      this.где = где;
      this.номер = номер;
      было = где[номер];
    }

    void отменить() {
      где[номер] = было;
    }
  }

  private final Мир мир;
  private final Дробь[] запас;
  private final Дробь[] бронь;
  private final Дробь[] изменение;
  private final Дробь[] нужно;
  private final Дробь[] заказано;
  private @Nullable Правка последняя;
  private final List<Заявка> заявки = new ArrayList<>();
  private final List<Связь> связи = new ArrayList<>();

  /** Why it cannot be filled; null if it can. */
  @Nullable Сообщение тупик;

  Смета(Мир мир) {
    this.мир = мир;
    запас = мир.сЗаказами();
    бронь = Мир.нули(запас.length);
    изменение = Мир.копия(бронь);
    нужно = Мир.копия(бронь);
    заказано = Мир.нули(мир.игра().действия().size());
  }

  @Override
  public Дробь значение(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> запас[переменная.номер()];
      case СЧЁТ -> мир.значение(переменная).плюс(заказано[переменная.номер()]);
      case ОЖИДАЕТСЯ -> Дробь.НОЛЬ;
      case ВРЕМЯ -> мир.значение(переменная);
      case ПОКАЗАТЕЛЬ -> показатель(переменная);
    };
  }

  /** A mechanic's value follows the orders on paper only if it is a sum of formulas. */
  private Дробь показатель(Переменная переменная) {
    return слагаемые(переменная)
        .map(
            части ->
                части.stream().map(часть -> часть.значение(this)).reduce(Дробь.НОЛЬ, Дробь::плюс))
        .orElseGet(() -> мир.значение(переменная));
  }

  Optional<List<Формула>> слагаемые(Переменная переменная) {
    return переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ
        ? мир.механики()
            .get(мир.игра().дополнения().показатели().get(переменная.номер()).механика())
            .слагаемые(переменная)
        : Optional.empty();
  }

  private void прибавить(Дробь[] где, int номер, Дробь сколько) {
    последняя = new Правка(последняя, где, номер);
    где[номер] = где[номер].плюс(сколько);
  }

  Мир мир() {
    return мир;
  }

  /** The stock that no order has claimed. */
  Дробь свободно(int величина) {
    return запас[величина].минус(бронь[величина]);
  }

  boolean былЗапас(int величина) {
    return мир.величина(величина).знак() > 0;
  }

  Дробь забронировано(int величина) {
    return бронь[величина];
  }

  /** Takes an amount as having come by waiting. */
  void дождаться(int величина, Дробь сколько) {
    прибавить(запас, величина, сколько);
  }

  void забронировать(int величина, Дробь сколько) {
    прибавить(бронь, величина, сколько);
    Дробь сверх = бронь[величина].минус(изменение[величина]).минус(нужно[величина]);
    if (сверх.знак() > 0) {
      прибавить(нужно, величина, сверх);
    }
  }

  /** Asks for more to be in stock, without spending it. */
  void удержать(int величина, Дробь сколько) {
    прибавить(нужно, величина, сколько);
  }

  void освободить(int величина, Дробь сколько) {
    прибавить(бронь, величина, сколько.обратныйЗнак());
  }

  /** Notes what an order gains or, if negative, pays. */
  void изменить(int величина, Дробь сколько) {
    прибавить(запас, величина, сколько);
    прибавить(изменение, величина, сколько);
  }

  void записать(Заявка заявка, @Nullable Действие потребитель) {
    прибавить(заказано, заявка.действие().номер(), заявка.единиц());
    заявки.add(заявка);
    if (потребитель != null) {
      связи.add(new Связь(заявка.действие(), потребитель));
    }
  }

  Отметка отметка() {
    return new Отметка(последняя, заявки.size(), связи.size());
  }

  void откатить(Отметка отметка) {
    while (последняя != null && последняя != отметка.последняя()) {
      последняя.отменить();
      последняя = последняя.прежняя;
    }
    заявки.subList(отметка.заявок(), заявки.size()).clear();
    связи.subList(отметка.связей(), связи.size()).clear();
  }

  /** The stock that must really be there for all of the orders to be placed at one moment. */
  Дробь нужно(int величина) {
    return нужно[величина];
  }

  Дробь заказано(Действие действие) {
    return заказано[действие.номер()];
  }

  /** The orders in the sequence found: suppliers first, an action perhaps more than once. */
  List<Заявка> заявки() {
    return заявки;
  }

  List<Связь> связи() {
    return связи;
  }

  /** The orders as steps. Those of one action are joined where no supplier comes between. */
  List<Шаг.Заказать> шаги() {
    var слитые = new ArrayList<Заявка>();
    for (Заявка заявка : заявки) {
      int место = слитые.size() - 1;
      while (место >= 0
          && !слитые.get(место).действие().equals(заявка.действие())
          && !снабжает(слитые.get(место).действие(), заявка.действие())) {
        место--;
      }
      if (место >= 0 && слитые.get(место).действие().equals(заявка.действие())) {
        Заявка прежняя = слитые.get(место);
        слитые.set(
            место,
            new Заявка(
                заявка.действие(),
                прежняя.единиц().плюс(заявка.единиц()),
                прежняя.поОдной() + заявка.поОдной()));
      } else {
        слитые.add(заявка);
      }
    }
    var шаги = new ArrayList<Шаг.Заказать>();
    for (Заявка заявка : слитые) {
      заявка.выписать(шаги);
    }
    return шаги;
  }

  private static boolean снабжает(Действие одно, Действие другое) {
    for (Сумма даёт : одно.даёт()) {
      for (Сумма цена : другое.цена()) {
        if (цена.величина() == даёт.величина()) {
          return true;
        }
      }
    }
    return !другое.читает().isEmpty() && другое.читает().stream().anyMatch(одно::меняет);
  }
}
