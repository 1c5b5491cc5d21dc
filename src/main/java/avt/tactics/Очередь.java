package avt.tactics;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of a goal's orders is placed now, or how long to wait. Orders are saved up for side
 * by side; where they compete for a stock, the earlier in the plan's order has first call on it.
 */
final class Очередь {
  private final Решения решения;
  private final Участок участок;
  private final Мир мир;
  private final Задачи задачи;
  private final List<Задача> готовые;
  private final Дробь[] бронь;
  private final @Nullable Дробь доЗахода;

  /**
   * {@code бронь} is what higher goals have first call on, and {@code доЗахода} the ticks to the
   * next chance to act.
   */
  Очередь(
      Решения решения, Участок участок, Задачи задачи, Дробь[] бронь, @Nullable Дробь доЗахода) {
    this.доЗахода = доЗахода;
    this.решения = решения;
    this.участок = участок;
    this.задачи = задачи;
    this.бронь = бронь;
    мир = участок.мир();
    готовые = задачи.готовые();
  }

  /** What higher goals and this one have first call on. */
  Дробь[] бронь() {
    return сБронью(готовые);
  }

  private Дробь[] сБронью(List<Задача> раньше) {
    Дробь[] сумма = раньше.isEmpty() ? бронь : Мир.копия(бронь);
    for (Задача задача : раньше) {
      for (int и = 0; и < сумма.length; и++) {
        сумма[и] = сумма[и].плюс(задача.набор().нужно(и));
      }
    }
    return сумма;
  }

  /** The largest allowed lot of the first order that is due, or else the ticks to wait. */
  Игрок.Выбор выбрать(Predicate<List<План.Переход>> можно) {
    Дробь пауза = null;
    List<List<Задача>> впереди = впереди();
    for (int и = 0; и < готовые.size(); и++) {
      Задача задача = готовые.get(и);
      Дробь[] чужое = сБронью(впереди.get(и));
      Дробь срок = тактовДо(задача, чужое);
      if (срок != null && срок.ноль()) {
        List<План.Переход> партия = исполнить(задача.набор());
        if (!партия.isEmpty()) {
          return new Игрок.Выбор(наибольшая(задача, партия, чужое, можно), null, null);
        }
        срок = null;
      }
      пауза = Бисекция.раньше(пауза, уточнить(задача, чужое, срок));
    }
    return new Игрок.Выбор(List.of(), пауза, null);
  }

  /** For each order, those that compete with it and go first. Independent pairs are not ordered. */
  private List<List<Задача>> впереди() {
    if (готовые.size() == 1) {
      return List.of(List.of());
    }
    var порядок = new Порядок();
    // Supplies for later orders never hold up the next one.
    Действие своё = готовые.get(готовые.size() - 1).действие();
    if (задачи.впрок && своё != null) {
      готовые.forEach(задача -> порядок.добавить(своё, requireNonNull(задача.действие())));
    }
    // Heuristic 3: what supplies or unlocks an action goes before it.
    задачи
        .полная
        .связи()
        .forEach(связь -> порядок.добавить(связь.поставщик(), связь.потребитель()));
    Дробь[] спрос = бронь();
    var впереди = new ArrayList<List<Задача>>();
    for (int и = 0; и < готовые.size(); и++) {
      впереди.add(new ArrayList<>());
      for (int к = 0; к < и; к++) {
        if (соперничают(готовые.get(к), готовые.get(и), спрос)) {
          boolean прямо = раньше(готовые.get(к).действие(), готовые.get(и).действие(), порядок);
          впереди.get(прямо ? и : к).add(готовые.get(прямо ? к : и));
        }
      }
    }
    return впереди;
  }

  /** Heuristic 1: two orders are independent unless both draw on a stock that is scarce. */
  private boolean соперничают(Задача одна, Задача другая, Дробь[] спрос) {
    for (int и = 0; и < спрос.length; и++) {
      if (одна.набор().нужно(и).знак() > 0
          && другая.набор().нужно(и).знак() > 0
          && мир.величина(и).меньше(спрос[и])) {
        return true;
      }
    }
    return false;
  }

  /** The first guess at an order is the longer delay first, as it has the most to overlap. */
  private boolean раньше(@Nullable Действие одно, @Nullable Действие другое, Порядок порядок) {
    if (одно == null || другое == null) {
      return другое == null;
    }
    if (!порядок.раньше(одно, другое) && !порядок.раньше(другое, одно)) {
      boolean прямо =
          решения.раньше(
              одно,
              другое,
              !Сделка.задержка(одно, задачи.полная).меньше(Сделка.задержка(другое, задачи.полная)));
      порядок.добавить(прямо ? одно : другое, прямо ? другое : одно);
    }
    return порядок.раньше(одно, другое);
  }

  private @Nullable Дробь тактовДо(Задача задача, Дробь[] чужое) {
    Дробь доПотолка = null;
    for (int величина : задача.тесные()) {
      доПотолка = Бисекция.раньше(доПотолка, участок.тактовДоПотолка(величина));
    }
    Дробь срок =
        доПотолка == null || доЗахода == null || доПотолка.меньше(доЗахода)
            ? Дробь.НОЛЬ
            : доПотолка;
    for (int и = 0; и < чужое.length; и++) {
      if (задача.набор().нужно(и).знак() > 0) {
        Дробь тактов = участок.тактовДо(и, задача.набор().нужно(и).плюс(чужое[и]));
        if (тактов == null) {
          return null;
        }
        срок = срок.макс(тактов);
      }
    }
    return срок;
  }

  private static boolean поКарману(Мир где, Смета набор, Дробь[] чужое) {
    for (int и = 0; и < чужое.length; и++) {
      if (набор.нужно(и).знак() > 0 && где.величина(и).меньше(набор.нужно(и).плюс(чужое[и]))) {
        return false;
      }
    }
    return набор.тупик == null;
  }

  /** Brings a wait forward where the bill itself changes with time. */
  private @Nullable Дробь уточнить(Задача задача, Дробь[] чужое, @Nullable Дробь поЗапасам) {
    Дробь срок = поЗапасам;
    boolean зыбко = false;
    List<Заявка> заявки = задача.набор().заявки();
    for (Заявка заявка : заявки) {
      Действие действие = заявка.действие();
      boolean своя = действие.equals(задача.действие());
      if (участок.движется(действие.читает())) {
        var шаг = new Шаг.Заказать(действие, своя ? задача.партия() : заявка.единиц());
        var сделка = new Сделка(мир, шаг);
        срок =
            сделка.законна()
                ? срок
                : Бисекция.раньше(срок, Ожидание.неРаньше(участок, шаг, сделка));
        if (своя && заявки.get(0).действие().equals(действие)) {
          return срок;
        }
        зыбко = true;
        if (действие.требует().isPresent() && !действие.требует().get().верна(мир)) {
          срок = Бисекция.раньше(срок, участок.тактовДо(действие.требует().get(), срок));
        }
      }
      for (Сумма сумма : действие.даёт()) {
        зыбко |= !своя && участок.движется(сумма.величина());
      }
    }
    if (!зыбко || !задача.тесные().isEmpty() || поКарману(мир, задача.набор(), чужое)) {
      return срок;
    }
    if (срок == null && мир.механики().stream().anyMatch(м -> !м.читает(мир.игра()).isEmpty())) {
      // A mechanic may have to step, so the far future cannot be probed.
      return null;
    }
    Дробь край = requireNonNull(участок.длина(срок == null ? Дробь.из(Long.MAX_VALUE) : срок));
    Дробь рано =
        Бисекция.последнее(
            Дробь.НОЛЬ,
            край,
            тактов -> {
              Мир потом = участок.через(тактов);
              return !поКарману(
                  потом, задачи.набор(потом, задача.действие(), задача.партия()), чужое);
            });
    return рано.меньше(край) ? рано.плюс(Дробь.ОДИН) : срок;
  }

  /** The steps of the largest lot that is affordable and allowed; none if no lot is allowed. */
  private List<План.Переход> наибольшая(
      Задача задача,
      List<План.Переход> партия,
      Дробь[] чужое,
      Predicate<List<План.Переход>> можно) {
    Дробь есть = задача.партия().делитьВверх(задача.кратность());
    var сметы = new HashMap<Дробь, Смета>(4);
    Function<Дробь, Смета> набор =
        партий ->
            сметы.computeIfAbsent(
                партий.умножить(задача.кратность()).мин(задача.всего()),
                единиц -> задачи.набор(мир, задача.действие(), единиц));
    Predicate<Дробь> годится =
        партий ->
            поКарману(мир, набор.apply(партий), чужое)
                && !задачи.хватит(() -> набор.apply(партий.минус(Дробь.ОДИН)));
    Дробь поЗапасам = задачи.поЗапасам(задача.действие(), задача.всего());

    boolean мало = поЗапасам.меньше(задача.всего());
    Дробь верх =
        мало
            ? поЗапасам.делитьВниз(задача.кратность()).макс(есть)
            : поЗапасам.делитьВверх(задача.кратность());
    Дробь раз =
        мало && верх.больше(есть) && годится.test(верх)
            ? верх
            : Бисекция.последнее(есть, верх, годится);
    Predicate<List<План.Переход>> годны = шаги -> !шаги.isEmpty() && можно.test(шаги);
    List<План.Переход> больше = раз.equals(есть) ? List.of() : исполнить(набор.apply(раз));
    if (годны.test(больше)) {
      return больше;
    }
    if (!годны.test(партия)) {
      return List.of();
    }
    Дробь средняя =
        Бисекция.последнее(
            есть, раз.минус(Дробь.ОДИН), партий -> годны.test(исполнить(набор.apply(партий))));
    return средняя.equals(есть) ? партия : исполнить(набор.apply(средняя));
  }

  /** Places a bill's orders in the real world; none if any is refused or would be lost. */
  private List<План.Переход> исполнить(Смета набор) {
    var переходы = new ArrayList<План.Переход>();
    Мир откуда = мир;
    for (Шаг.Заказать шаг : набор.шаги()) {
      Optional<Мир> куда = откуда.после(шаг);
      if (куда.isEmpty() || (!задачи.названо(шаг.действие()) && Пуск.впустую(откуда, шаг))) {
        return List.of();
      }
      переходы.add(new План.Переход(откуда, шаг, куда.get()));
      откуда = куда.get();
    }
    return переходы;
  }
}
