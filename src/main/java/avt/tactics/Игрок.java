package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Цель;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Участок;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns goals into steps, by one plan's answers to the forks. */
final class Игрок {
  /** Says whether the goal at a position in the priorities may take some steps. */
  @FunctionalInterface
  interface Разрешение {
    boolean можно(int место, List<План.Переход> шаги);
  }

  /**
   * What the open goals want together.
   *
   * @param шаги the orders to place now, if any
   * @param пауза otherwise, the ticks to wait; null if nothing is awaited
   * @param тупик why the first open goal cannot be supplied, if so
   */
  record Выбор(List<План.Переход> шаги, @Nullable Дробь пауза, @Nullable Сообщение тупик) {}

  final Снабжение снабжение;
  final Решения решения;
  final Задание задание;

  /**
   * Whether it only looks ahead for the rule of priority. Then a lower goal simply leaves alone
   * what a higher one is saving up, so that forecasts do not nest.
   */
  final boolean прогноз;

  Игрок(Снабжение снабжение, Решения решения, Задание задание, boolean прогноз) {
    this.снабжение = снабжение;
    this.решения = решения;
    this.задание = задание;
    this.прогноз = прогноз;
  }

  Выбор выбрать(Участок участок, ХодЭтапа ход, boolean напоследок, Разрешение разрешение) {
    решения.потратить();
    участок.сУчётом(решения::прошагать);
    Расписание расписание = задание.расписание();
    Дробь доЗахода = расписание.тактовДоЗахода(участок, Дробь.ОДИН);
    if (!расписание.открыто(участок.мир())) {
      return new Выбор(List.of(), доЗахода, null);
    }
    Дробь[] бронь = Мир.нули(снабжение.игра.величины().size());
    Дробь пауза = null;
    Сообщение тупик = null;
    List<Цель> цели = ход.открытые();
    for (int место = 0; место < цели.size(); место++) {
      Цель цель = цели.get(место);
      var роль = место == 0 ? Задачи.Роль.ГЛАВНАЯ : Задачи.Роль.ПОПУТНАЯ;
      var задачи = new Задачи(this, участок, ход, цель, напоследок ? Задачи.Роль.НАПОСЛЕДОК : роль);
      if (задачи.полная.тупик != null) {
        тупик =
            место == 0
                ? Сообщение.из(
                    цель instanceof Цель.Накопить ? "tactics.goal" : "tactics.goal_action",
                    цель.имя(),
                    задачи.полная.тупик)
                : тупик;
        continue;
      }
      if (место == 0 && !прогноз && !ход.этапПройден()) {
        решения.учёт.записать(задачи.полная, снабжение);
      }
      var очередь = new Очередь(решения, участок, задачи, бронь, доЗахода);
      int своё = место;
      Выбор выбор = очередь.выбрать(шаги -> своё == 0 || разрешение.можно(своё, шаги));
      if (!выбор.шаги().isEmpty()) {
        return new Выбор(выбор.шаги(), null, тупик);
      }
      пауза = Бисекция.раньше(пауза, выбор.пауза());
      бронь = прогноз && место + 1 < цели.size() ? очередь.бронь() : бронь;
    }
    if (!расписание.сПаузами() || пауза == null || доЗахода == null) {
      return new Выбор(List.of(), доЗахода == null ? null : пауза, тупик);
    }
    List<План.Переход> впрок =
        напоследок || прогноз ? List.of() : запастись(участок, цели, доЗахода, разрешение);
    // With a cap in the game, any check-in may be the last before it overflows.
    boolean естьПотолки =
        снабжение.игра.производства().stream()
            .anyMatch(производство -> производство.потолок().isPresent());
    return new Выбор(
        впрок, естьПотолки ? доЗахода : расписание.тактовДоЗахода(участок, пауза), тупик);
  }

  private List<План.Переход> запастись(
      Участок участок, List<Цель> цели, Дробь доЗахода, Разрешение разрешение) {
    for (int место = 0; место < цели.size(); место++) {
      if (цели.get(место) instanceof Цель.Повторять цель) {
        List<План.Переход> шаги =
            Запасание.впрок(снабжение, участок, цель.действие(), доЗахода).stream().toList();
        if (!шаги.isEmpty()
            && решения.ответ(Вопрос.ЗАПАС) == 1
            && (место == 0 || разрешение.можно(место, шаги))) {
          return шаги;
        }
      }
    }
    return List.of();
  }

  /** More units than any stock in a world could pay for: the bound on an order with no limit. */
  Дробь бездна(Мир мир) {
    int бит = 0;
    for (int и = 0; и < снабжение.игра.величины().size(); и++) {
      бит = Math.max(бит, мир.величина(и).длина());
    }
    return бит < 32 ? Дробь.из(1L << 48) : Дробь.ДВА.степень(бит + 16);
  }
}
