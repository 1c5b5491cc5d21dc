package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.Сделка;
import avt.world.Шаг;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts on a bill what a mechanic lacks before waiting can bring something. What cannot be supplied
 * does not fail the bill, as the mechanic's word is only an estimate; it is noted as the likely
 * cause, should the plan come to nothing.
 */
final class Пуск {
  private final Потребности потребности;
  private final Снабжение снабжение;
  private final Решения решения;
  private final Set<Переменная> наПути = new HashSet<>();

  /** How many orders it has put on the bill, with those rolled back. */
  int заказов;

  Пуск(Потребности потребности, Снабжение снабжение, Решения решения) {
    this.потребности = потребности;
    this.снабжение = снабжение;
    this.решения = решения;
  }

  /** Supplies what it takes for waiting to raise a variable by so much; false if it cannot. */
  boolean наладить(Переменная переменная, Дробь на, @Nullable Действие потребитель) {
    if (!наПути.add(переменная)) {
      return true;
    }
    Смета смета = потребности.смета;
    int было = смета.заявки().size();
    Нужда нужда = Нужда.для(переменная, на, смета.мир(), смета);
    boolean вышло =
        нужда.equals(Нужда.НЕТ)
            || потребности.сНачала(() -> утолить(нужда, переменная, потребитель));
    заказов += смета.заявки().size() - было;
    наПути.remove(переменная);
    return вышло;
  }

  /** Makes room for so much of a quantity, where a mechanic would take the excess away. */
  boolean вместить(int величина, Дробь всего, @Nullable Действие потребитель) {
    Нужда нужда = место(потребности.смета, величина, всего);
    return нужда.equals(Нужда.НЕТ)
        || утолить(нужда, снабжение.игра.величины().get(величина).переменная(), потребитель);
  }

  /** What the mechanics lack to let a bill hold so much of a quantity. */
  static Нужда место(Смета смета, int величина, Дробь всего) {
    return !тесно(смета.мир())
        ? Нужда.НЕТ
        : Нужда.все(
            смета.мир().механики().stream()
                .map(механика -> механика.место(величина, всего, смета))
                .toList());
  }

  /** Whether all that an order is for would not fit, counting the orders under way. */
  static boolean впустую(Мир мир, Шаг.Заказать заказ) {
    Действие действие = заказ.действие();
    if (!тесно(мир)
        || действие.даёт().size() != 1
        || действие.сЭффектами()
        || !действие.задаёт().isEmpty()) {
      return false;
    }
    var смета = new Смета(мир);
    действие
        .цена()
        .forEach(
            сумма ->
                смета.изменить(
                    сумма.величина(), Сделка.плата(сумма, заказ.единиц(), мир).обратныйЗнак()));
    Сумма даёт = действие.даёт().get(0);
    Дробь всего = смета.свободно(даёт.величина()).плюс(Сделка.выручка(даёт, заказ.единиц(), мир));
    if (действие.задержка().isEmpty()) {
      // Room that is still under way comes too late for an instant order.
      Дробь[] сЗаказами = мир.сЗаказами();
      for (int и = 0; и < сЗаказами.length; и++) {
        смета.изменить(и, мир.величина(и).минус(сЗаказами[и]));
      }
    }
    return !место(смета, даёт.величина(), всего).equals(Нужда.НЕТ);
  }

  private boolean утолить(Нужда нужда, Переменная ради, @Nullable Действие потребитель) {
    if (нужда instanceof Нужда.Все все) {
      boolean вышло = true;
      for (Нужда часть : все.части()) {
        вышло &= утолить(часть, ради, потребитель);
      }
      return вышло;
    }
    if (нужда instanceof Нужда.Любая любая) {
      return любую(любая.части(), ради, потребитель);
    }
    if (нужда instanceof Нужда.Запас запас) {
      boolean вышло = потребности.взять(запас.величина(), запас.сколько(), Дробь.ОДИН, потребитель);
      if (вышло) {
        потребности.смета.освободить(запас.величина(), запас.сколько());
      } else {
        решения.помеха = Сообщение.из("supply.input", запас.кому(), потребности.причина);
      }
      return вышло;
    }
    var условие = (Нужда.Условие) нужда;
    boolean вышло =
        new Условия(потребности, снабжение, решения, потребитель)
            .выполнить(Требование.из(условие.формула()));
    if (!вышло) {
      решения.помеха =
          Сообщение.из(
              "supply.condition", условие.кому(), условие.формула().текст(), потребности.причина);
    }
    return вышло;
  }

  /** Tries the source that this plan prefers, then the others. */
  private boolean любую(List<Нужда> пути, Переменная ради, @Nullable Действие потребитель) {
    if (пути.isEmpty()) {
      return false;
    }
    List<Сообщение> ответы =
        IntStream.rangeClosed(1, пути.size())
            .mapToObj(номер -> Сообщение.из("supply.source", ради.имя(), номер))
            .toList();
    int первый = решения.ответ(Вопрос.выбор(ради.имя() + " " + пути.size(), ответы));
    var отметка = потребности.смета.отметка();
    for (int и = 0; и < пути.size(); и++) {
      if (утолить(пути.get((первый + и) % пути.size()), ради, потребитель)) {
        return true;
      }
      потребности.смета.откатить(отметка);
    }
    return false;
  }

  /**
   * What keeps a mechanic from bringing about the conditions that a plan has waited for in vain.
   */
  static Optional<Сообщение> совет(Игрок игрок, Мир мир, List<Формула> условия) {
    if (игрок.решения.помеха != null || мир.механики().isEmpty()) {
      return Optional.ofNullable(игрок.решения.помеха);
    }
    var решения = new Решения(Map.of());
    var потребности =
        new Потребности(игрок.снабжение, решения, мир, Потребности.Допуск.ВСЕ, new BitSet());
    var проба = new Условия(потребности, игрок.снабжение, решения, null);
    условия.forEach(условие -> проба.выполнить(игрок.снабжение.требование(условие)));
    List<String> действия =
        потребности.смета.заявки().stream()
            .map(заявка -> заявка.действие().имя())
            .distinct()
            .toList();
    return решения.помеха != null || действия.isEmpty()
        ? Optional.ofNullable(решения.помеха)
        : Optional.of(Сообщение.из("supply.add_goal", действия));
  }

  /** Whether any mechanic can lack room. */
  static boolean тесно(Мир мир) {
    for (int и = 0; и < мир.механики().size(); и++) {
      if (мир.механики().get(и).теснит()) {
        return true;
      }
    }
    return false;
  }
}
