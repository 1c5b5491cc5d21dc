package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.search.Находка;
import avt.search.Поиск;
import avt.search.Срок;
import avt.study.Цель;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.Расписание;
import avt.world.Шаг;
import com.google.common.base.Suppliers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Has the free search decide which of a goal's {@code using} investments to buy, and when. */
final class Вложения {
  /** Counted work, not time, so that a comparison gives the same answer on every run. */
  private static final int РАБОТА = 400;

  private final Снабжение снабжение;
  private final Map<List<Object>, Supplier<List<Шаг>>> найденные = new ConcurrentHashMap<>();

  Вложения(Снабжение снабжение) {
    this.снабжение = снабжение;
  }

  /** The steps to take for a goal by one plan's answers; none leaves it to its needs alone. */
  List<Шаг> маршрут(Цель.Накопить цель, Мир мир, Расписание расписание, Решения решения) {
    List<Шаг> шаги =
        найденные
            .computeIfAbsent(
                List.of(цель.имя(), мир.суть()),
                ключ -> Suppliers.memoize(() -> найти(цель, мир, расписание)))
            .get();
    int доПоследнего = 0;
    for (int и = 0; и < шаги.size(); и++) {
      if (шаги.get(и) instanceof Шаг.Заказать заказ && цель.вложения().contains(заказ.действие())) {
        доПоследнего = и + 1;
      }
    }
    if (доПоследнего == 0) {
      return List.of();
    }
    var ответы = new ArrayList<Сообщение>();
    ответы.add(Сообщение.из("tactics.invest", цель.имя()));
    ответы.add(Сообщение.из("tactics.invest_not", цель.имя()));
    if (шаги.subList(доПоследнего, шаги.size()).stream().anyMatch(Шаг.Заказать.class::isInstance)) {
      ответы.add(Сообщение.из("tactics.invest_throughout", цель.имя()));
    }
    // After the last investment the goal's needs take over, which lets lower goals act too.
    return switch (решения.ответ(Вопрос.выбор("using " + цель.имя(), ответы))) {
      case 0 -> шаги.subList(0, доПоследнего);
      case 1 -> List.of();
      default -> шаги;
    };
  }

  private List<Шаг> найти(Цель.Накопить цель, Мир мир, Расписание расписание) {
    var запрос =
        new Запрос(
            мир.прогноз(),
            new Мишень.Скорее(цель.условие()),
            List.of(),
            OptionalInt.empty(),
            расписание,
            разрешённые(цель, мир));
    return Поиск.провести(запрос, Срок.поРаботе(РАБОТА), Надзор.НИКАКОЙ)
        .лучшая()
        .map(Находка::шаги)
        .orElse(List.of());
  }

  /** The investments, and whatever the goal or they cannot do without or are paid from. */
  private List<Действие> разрешённые(Цель.Накопить цель, Мир мир) {
    var очередь = new ArrayDeque<>(цель.вложения());
    цель.пороги().forEach(порог -> очередь.addAll(снабжение.поставщики(порог.величина())));
    потребности(мир)
        .наПороги(цель.пороги())
        .заявки()
        .forEach(заявка -> очередь.add(заявка.действие()));
    var действия = new HashSet<Действие>();
    while (!очередь.isEmpty()) {
      Действие действие = очередь.remove();
      if (действия.add(действие)) {
        действие.цена().forEach(сумма -> очередь.addAll(снабжение.поставщики(сумма.величина())));
        потребности(мир)
            .наЗаказ(действие, Дробь.ОДИН)
            .заявки()
            .forEach(заявка -> очередь.add(заявка.действие()));
      }
    }
    return мир.игра().действия().stream().filter(действия::contains).toList();
  }

  private Потребности потребности(Мир мир) {
    return new Потребности(
        снабжение, new Решения(Map.of()), мир, Потребности.Допуск.ВСЕ, new BitSet());
  }
}
