package avt.mechanics.network;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Величина;
import avt.rules.Действительность;
import avt.world.Нужда;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Follows a wanted amount up the links, to the nodes that are not built and the game quantities
 * that run short. One instance answers one question.
 */
final class Разузлование {
  /** Beyond so many visits to nodes, whatever lies further up is taken to work. */
  private static final int ПРЕДЕЛ_ВИЗИТОВ = 300;

  private final Map<Integer, Звено> хозяева;
  private final List<Дробь> ячейки;
  private final Действительность игра;
  private final Окружение потом;
  private final ПравилаСети правила;
  private final Set<Integer> наПути = new HashSet<>();
  private int визитов;

  /** {@code хозяева} has the node that holds each stock's cell. */
  Разузлование(
      ПравилаСети правила,
      Map<Integer, Звено> хозяева,
      List<Дробь> ячейки,
      Действительность игра,
      Окружение потом) {
    this.правила = правила;
    this.хозяева = хозяева;
    this.ячейки = ячейки;
    this.игра = игра;
    this.потом = потом;
  }

  /** What is lacking for a stock, or a quantity that nodes deliver into, to rise by so much. */
  Нужда поднять(Переменная переменная, Дробь на) {
    Integer запас = правила.показатели().get(переменная);
    if (запас != null) {
      return дать(запас, ячейки.get(запас).плюс(на), true);
    }
    List<Нужда> пути =
        правила.звенья().stream()
            .flatMap(звено -> звено.сдачи().stream())
            .filter(сдача -> сдача.величина() == переменная.номер())
            .map(сдача -> дать(сдача.запас(), на, false))
            .toList();
    return пути.isEmpty() ? Нужда.НЕТ : Нужда.любая(пути);
  }

  /** What a stock lacks to give an amount over time, or with {@code разом} to hold it. */
  private Нужда дать(int запас, Дробь сколько, boolean разом) {
    Дробь нехватка = сколько.минус(ячейки.get(запас));
    if (нехватка.знак() <= 0 || ++визитов > ПРЕДЕЛ_ВИЗИТОВ || !наПути.add(запас)) {
      return Нужда.НЕТ;
    }
    Звено звено = Objects.requireNonNull(хозяева.get(запас));
    Дробь копий = хотьСколько(звено.копий());
    var части = new ArrayList<Нужда>();
    части.add(сравнить(звено, звено.копий(), Операция.БОЛЬШЕ, Дробь.НОЛЬ));
    Звено.Выход выход =
        звено.выходы().stream().filter(свой -> свой.запас() == запас).findAny().orElse(null);
    if (выход != null) {
      части.add(сравнить(звено, выход.норма(), Операция.БОЛЬШЕ, Дробь.НОЛЬ));
    }
    for (Звено.Вход вход : звено.входы()) {
      if (выход != null && вход.запас() != запас) {
        Дробь циклов = нехватка.делитьВверх(хотьСколько(выход.норма()).умножить(копий));
        Дробь норма =
            вход.норма().orElseThrow().возможноеЗначение(потом).orElse(Дробь.ОДИН).умножить(копий);
        части.add(набрать(звено, вход, циклов.умножить(норма).минус(ячейки.get(вход.запас()))));
      } else if (выход == null && вход.запас() == запас) {
        if (звено.цикл().isEmpty() && вход.норма().isPresent()) {
          части.add(вместить(звено, вход.норма().get(), разом ? сколько : Дробь.НОЛЬ));
        }
        части.add(набрать(звено, вход, нехватка));
      }
    }
    наПути.remove(запас);
    return Нужда.все(части);
  }

  private Нужда вместить(Звено склад, Формула вместимость, Дробь сколько) {
    Формула всего =
        склад.копий().постоянна() && склад.копий().значение().equals(Дробь.ОДИН)
            ? вместимость
            : new Формула(
                "(" + вместимость.текст() + ") * (" + склад.копий().текст() + ")",
                вместимость.место(),
                new Выражение.Применение(
                    Операция.УМНОЖИТЬ, вместимость.выражение(), склад.копий().выражение()));
    return сравнить(склад, всего, сколько.ноль() ? Операция.БОЛЬШЕ : Операция.НЕ_МЕНЬШЕ, сколько);
  }

  /** A link is sure only of its equal share, so a shared source must give that many times more. */
  private Нужда набрать(Звено звено, Звено.Вход вход, Дробь сколько) {
    if (сколько.знак() <= 0) {
      return Нужда.НЕТ;
    }
    var пути = new ArrayList<Нужда>();
    for (Звено.Связь связь : вход.связи()) {
      Дробь всего = сколько.умножить(Дробь.из(связь.едоков()));
      пути.add(
          связь.целыми()
              ? изВеличины(звено, связь, всего.вверх())
              : дать(связь.запас(), всего, false));
    }
    return Нужда.любая(пути);
  }

  private Нужда изВеличины(Звено звено, Звено.Связь связь, Дробь сколько) {
    Величина величина =
        игра.величины().stream()
            .filter(своя -> своя.имя().equals(связь.источник()))
            .findAny()
            .orElseThrow();
    return потом.значение(величина.переменная()).меньше(сколько)
        ? new Нужда.Запас(звено.имя(), величина.номер(), сколько)
        : Нужда.НЕТ;
  }

  private Нужда сравнить(Звено звено, Формула формула, Операция знак, Дробь число) {
    Формула условие = формула.сравнение(знак, число);
    return условие.возможноеЗначение(потом).filter(Дробь::ноль).isPresent()
        ? new Нужда.Условие(звено.имя(), условие)
        : Нужда.НЕТ;
  }

  /** A figure that is not yet above zero is guessed to become 1. */
  private Дробь хотьСколько(Формула формула) {
    return формула.возможноеЗначение(потом).filter(число -> число.знак() > 0).orElse(Дробь.ОДИН);
  }
}
