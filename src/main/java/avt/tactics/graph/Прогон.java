package avt.tactics.graph;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.study.Цель;
import avt.tactics.goals.Задание;
import avt.tactics.goals.Невозможность;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.moves.ВыборХода;
import avt.tactics.moves.Приоритет;
import avt.tactics.moves.Способ;
import avt.tactics.moves.ХодЦели;
import avt.tactics.ways.ВозможныеСпособы;
import avt.tactics.ways.Вопрос;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Расписание;
import avt.world.СВыбором;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one plan from a vertex: follows the goals until the final, the horizon or a dead end. */
final class Прогон {
  private static final int ХОДОВ_БЕЗ_ПАУЗЫ = 1000;

  /** With no horizon, a mechanic's timers could keep a plan waiting for ever. */
  private static final int ОЖИДАНИЙ_ПОДРЯД = 100_000;

  private static final long ПРЕДЕЛ_РАБОТЫ = 6000 * СчётчикРаботы.В_ЕДИНИЦЕ;

  /** Past this, doubles may miss a tick or a unit. */
  private static final double ТОЧНО_ДО = 1e12;

  private final Перебор перебор;
  private final Задание задание;
  private final ПутьПлана путь;
  private final Map<String, Integer> заданные;
  private final Map<String, Попытка.Выбор> выборы;
  private final Map<String, Способ> способы;
  private final long начат;
  private int поМаршруту;
  private int безПаузы;
  private int ожиданий;

  Прогон(Перебор перебор, ТочкаВетвления откуда, Map<String, Integer> заданные) {
    this.перебор = перебор;
    this.заданные = заданные;
    задание = откуда.этап().задание;
    путь = new ПутьПлана(перебор, откуда);
    выборы = new LinkedHashMap<>(откуда.выборы());
    способы = new HashMap<>(откуда.способы());
    поМаршруту = откуда.поМаршруту();
    начат = перебор.работа.сделано();
  }

  /** With so many steps behind, a plan that is on no route stops as if it had ended. */
  Попытка сыграть(int шагов) {
    Optional<Попытка> конец = Optional.empty();
    while (конец.isEmpty()) {
      if (путь.нарушено().isPresent()) {
        return итог(
            путь.мир().время(),
            false,
            путь.нарушено()
                .map(
                    условие ->
                        Сообщение.из(
                            "schedule.broken", условие.текст(), путь.мир().время().кратко())));
      }
      if (путь.этап.окончен() || (путь.план().длина() >= шагов && поМаршруту == 0)) {
        return итог(путь.мир().время(), false, Optional.empty());
      }
      конец = помеха().map(this::провал).or(() -> сходить() ? Optional.empty() : подождать());
    }
    return конец.get();
  }

  private Optional<Сообщение> помеха() {
    if (путь.план().длина() > задание.пределШагов()) {
      return Optional.of(Сообщение.из("tactics.too_many_steps", задание.пределШагов()));
    }
    if (безПаузы > ХОДОВ_БЕЗ_ПАУЗЫ) {
      return Optional.of(Сообщение.из("tactics.endless"));
    }
    if (ожиданий > ОЖИДАНИЙ_ПОДРЯД && задание.предел().isEmpty()) {
      return Optional.of(Сообщение.из("tactics.too_many_waits", ОЖИДАНИЙ_ПОДРЯД));
    }
    return перебор.работа.сделано() - начат > ПРЕДЕЛ_РАБОТЫ
        ? Optional.of(Сообщение.из("tactics.too_much_work", путь.мир().время().кратко()))
        : Optional.empty();
  }

  /** Takes the next moves, first as doubles see them; false if there is none to take. */
  private boolean сходить() {
    int было = путь.рёбра().длина();
    if (!ответить() && !путь.этап.открытые().isEmpty() && !путь.этап.финалВПути(путь.мир())) {
      List<ХодЦели> ходы = Приоритет.расставить(ходы(false));
      if (!ходы.stream().allMatch(Прогон::точен)
          || (!пройти(ходы) && путь.рёбра().длина() == было)) {
        пройти(Приоритет.расставить(ходы(true)));
      }
    }
    return путь.рёбра().длина() > было;
  }

  private static boolean точен(ХодЦели ход) {
    Симулятор мир = ход.после().мир;
    if (мир.точный() != null) {
      return true;
    }
    for (Шаг шаг : ход.шаги()) {
      if (шаг.единиц().примерно() > ТОЧНО_ДО) {
        return false;
      }
    }
    return true;
  }

  /** An answer to a choice goes before every goal. */
  private boolean ответить() {
    for (СВыбором.Развилка выбор :
        маршрутОтвечает() ? List.<СВыбором.Развилка>of() : ОткрытыеВыборы.все(путь.мир())) {
      ТочкаВетвления здесь = здесь();
      ХодЦели ход =
          ОткрытыеВыборы.ответ(выбор, путь.мир(), вопрос -> решить(вопрос, здесь))
              .map(
                  ответ ->
                      new ВыборХода(
                              перебор.просмотр(путь.этап, List.of(), путь.мир(), поМаршруту, true),
                              List.of())
                          .заказать(ответ))
              .orElse(null);
      if (ход != null && (путь.пройти(ход, true) || !путь.мир().equals(здесь.путь().мир()))) {
        безПаузы++;
        return true;
      }
    }
    return false;
  }

  /** Whether the first goal is on a route that has answers of its own ahead. */
  private boolean маршрутОтвечает() {
    List<Цель> цели = путь.этап.открытые();
    Способ способ = цели.isEmpty() ? null : способы.get("first " + цели.get(0).имя());
    return способ != null
        && способ.маршрут().stream()
            .skip(поМаршруту)
            .map(Способ.Намеченный::заказ)
            .anyMatch(
                заказ ->
                    заказ != null
                        && перебор.модель.задача.оператор(заказ.номер()).действие.ответ());
  }

  private ВыборХода ходы(boolean точные) {
    List<Цель> цели = путь.этап.открытые();
    var свои = new ArrayList<Способ>();
    for (Цель цель : цели) {
      String имя = (свои.isEmpty() ? "first " : "lower ") + цель.имя();
      if (!способы.containsKey(имя)) {
        ВозможныеСпособы возможные = перебор.способы(путь.этап, цель, путь.мир(), свои.isEmpty());
        способы.put(имя, возможные.способ(решить(возможные.вопрос(), здесь())));
      }
      свои.add(способы.get(имя));
    }
    return new ВыборХода(перебор.просмотр(путь.этап, цели, путь.мир(), поМаршруту, точные), свои);
  }

  private ТочкаВетвления здесь() {
    return new ТочкаВетвления(
        путь.рёбра(),
        путь.план(),
        new ХодЭтапа(путь.этап),
        new LinkedHashMap<>(выборы),
        Map.copyOf(способы),
        поМаршруту);
  }

  /** The given answer, or else the first. */
  private Вопрос.Ответ решить(Вопрос вопрос, ТочкаВетвления где) {
    Вопрос.Ответ ответ = вопрос.ответ(заданные.getOrDefault(вопрос.имя(), -1));
    if (вопрос.ответы().size() > 1) {
      выборы.putIfAbsent(вопрос.имя(), new Попытка.Выбор(вопрос, ответ, где));
    }
    return ответ;
  }

  /** Takes moves until the goals change or the plan would end; false if the rules refuse one. */
  private boolean пройти(List<ХодЦели> ходы) {
    var прежде = new ХодЭтапа(путь.этап);
    double предел = задание.предел().map(Дробь::примерно).orElse(НИКОГДА);
    for (ХодЦели ход : ходы) {
      if (ход.после().мир.доМомента(предел) < 0) {
        break;
      }
      Дробь время = путь.мир().время();
      boolean весь = путь.пройти(ход, !маршрутОтвечает());
      безПаузы =
          ход.шаги().get(0) instanceof Шаг.Заказать && время.equals(путь.мир().время())
              ? безПаузы + 1
              : 0;
      ожиданий = ход.заказы().isEmpty() ? ожиданий + ход.шаги().size() : 0;
      поМаршруту = весь ? ход.после().поМаршруту : поМаршруту;
      if (!прежде.открытые().isEmpty()
          && путь.этап.открытые().indexOf(прежде.открытые().get(0)) != 0) {
        поМаршруту = 0;
      }
      if (!весь || !путь.этап.какПрежде(прежде) || путь.этап.финалВПути(путь.мир())) {
        return весь;
      }
    }
    return true;
  }

  /** Waits for something to change, the longer the more often nothing has; empty to go on. */
  private Optional<Попытка> подождать() {
    if (задание.предел().isEmpty() && Integer.bitCount(ожиданий + 1) == 1 && ожиданий >= 64) {
      Optional<Сообщение> невозможно = new Невозможность(путь.мир()).задания(задание);
      if (невозможно.isPresent()) {
        return Optional.of(итог(путь.мир().время(), false, невозможно));
      }
    }
    Мир мир = путь.мир();
    Дробь прошло = Дробь.НОЛЬ;
    List<String> выборов = ОткрытыеВыборы.открытые(мир);
    for (int ещё = 1 + ожиданий / 8; ещё > 0; ещё--) {
      Участок участок = Участок.от(мир).orElse(null);
      Дробь тактов = участок == null ? null : доПеремены(участок, прошло.ноль());
      if (участок == null || тактов == null || тактов.знак() <= 0) {
        if (прошло.ноль()) {
          return закончить(участок, тактов);
        }
        break;
      }
      мир = участок.через(тактов);
      прошло = прошло.плюс(тактов);
      ожиданий++;
      Мир стал = мир;
      if (путь.этап.ожидаемые().stream().anyMatch(условие -> условие.верна(стал))
          || !выборов.equals(ОткрытыеВыборы.открытые(мир))) {
        break;
      }
    }
    безПаузы = 0;
    путь.шагнуть(new Шаг.Подождать(прошло), мир);
    return Optional.empty();
  }

  /** The ticks to the next thing worth a look: 0 at the plan's end or the last chance to act. */
  private @Nullable Дробь доПеремены(Участок участок, boolean сразу) {
    Расписание расписание = перебор.модель.расписание;
    Дробь тактов = задание.предел().map(участок::тактовДоМомента).orElse(null);
    if (задание.горизонт().isPresent() && расписание.сПаузами() && тактов != null) {
      Дробь доЗахода = расписание.тактовДоЗахода(участок, Дробь.ОДИН);
      if ((доЗахода == null || тактов.меньше(доЗахода))
          && расписание.открыто(участок.мир())
          && (!сразу || напоследок() != null)) {
        return Дробь.НОЛЬ;
      }
      тактов = Бисекция.раньше(тактов, доЗахода);
    }
    if (тактов != null && тактов.знак() <= 0) {
      return Дробь.НОЛЬ;
    }
    for (Формула условие : путь.этап.ожидаемые()) {
      тактов = Бисекция.раньше(тактов, участок.тактовДо(условие, тактов));
    }
    return участок.длина(тактов);
  }

  private @Nullable ХодЦели напоследок() {
    return путь.этап.открытые().isEmpty() || !перебор.модель.расписание.открыто(путь.мир())
        ? null
        : ходы(true).напоследок();
  }

  /** Where no tick is worth waiting: the plan's end, or empty after its last orders. */
  private Optional<Попытка> закончить(@Nullable Участок участок, @Nullable Дробь тактов) {
    if (участок == null) {
      return Optional.of(
          итог(путь.мир().время(), false, Optional.of(Участок.часыСтоят(путь.мир()))));
    }
    if (тактов == null) {
      return Optional.of(провал(Сообщение.из("tactics.nothing_left", путь.мир().время().кратко())));
    }
    if (задание.горизонт().isEmpty()) {
      return Optional.of(
          провал(Сообщение.из("tactics.past_deadline", задание.срок().orElseThrow().кратко())));
    }
    ХодЦели ход = напоследок();
    if (ход != null && путь.пройти(ход, true)) {
      безПаузы++;
      return Optional.empty();
    }
    return Optional.of(итог(задание.горизонт().get(), !задание.последний(), Optional.empty()));
  }

  private Попытка провал(Сообщение когда) {
    return итог(
        путь.мир().время(),
        false,
        Optional.of(new Диагноз(перебор, путь.этап, путь.мир()).объяснить(когда)));
  }

  private Попытка итог(Дробь время, boolean обрезана, Optional<Сообщение> провал) {
    выборы
        .values()
        .removeIf(выбор -> выбор.ответ().код() == 0 && !выбор.вопрос().важен().test(путь.мир()));
    return new Попытка(выборы, путь.рёбра(), путь.план(), время, обрезана, провал);
  }
}
