package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.Нужда;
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

  Пуск(Потребности потребности, Снабжение снабжение, Решения решения) {
    this.потребности = потребности;
    this.снабжение = снабжение;
    this.решения = решения;
  }

  /** Supplies what it takes for waiting to raise a variable by so much. */
  void наладить(Переменная переменная, Дробь на, @Nullable Действие потребитель) {
    if (наПути.add(переменная)) {
      Смета смета = потребности.смета;
      утолить(Нужда.для(переменная, на, смета.мир(), смета), переменная, потребитель);
      наПути.remove(переменная);
    }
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
}
