package avt.tactics;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.study.Исследование;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds one plan: follows the goals from a world until the final, the horizon or a dead end. */
final class Прогон {
  private static final int ЗАКАЗОВ_БЕЗ_ПАУЗЫ = 1000;

  private final Исследование исследование;
  private final Задание задание;
  private final Игрок игрок;
  private final Приоритет приоритет;
  private final ХодЭтапа ход;
  private final boolean наСкорость;
  private final Set<String> сВложениями = new HashSet<>();
  private final Deque<Шаг> маршрут = new ArrayDeque<>();
  private План план;
  private @Nullable Сообщение тупик;
  private int безПаузы;
  private int шагов;
  private boolean застрял;

  private Прогон(
      Исследование исследование,
      Снабжение снабжение,
      Задание задание,
      Мир начало,
      Map<Вопрос, Integer> ответы) {
    this.исследование = исследование;
    this.задание = задание;
    игрок = new Игрок(снабжение, new Решения(ответы), задание, false);
    приоритет = new Приоритет(игрок);
    ход = new ХодЭтапа(задание, исследование.поУмолчанию(), начало);
    наСкорость = new Ранжир(исследование.критерии()).наСкорость();
    план = План.от(начало);
  }

  static Попытка сыграть(
      Исследование исследование,
      Снабжение снабжение,
      Задание задание,
      Мир начало,
      Map<Вопрос, Integer> ответы) {
    var прогон = new Прогон(исследование, снабжение, задание, начало, ответы);
    try {
      return прогон.сыграть();
    } catch (Решения.РаботаИсчерпана исчерпана) {
      return прогон.провал(
          Сообщение.из("tactics.too_much_work", прогон.план.мир().время().кратко()));
    }
  }

  private Попытка сыграть() {
    while (!ход.окончен()) {
      Участок участок = Участок.от(план.мир()).orElse(null);
      if (участок == null) {
        return итог(план.мир().время(), false, Optional.of(Участок.часыСтоят(план.мир())));
      }
      if (план.длина() > задание.пределШагов()) {
        return провал(Сообщение.из("tactics.too_many_steps", задание.пределШагов()));
      }
      Дробь осталось =
          задание.горизонт().or(задание::срок).map(участок::тактовДоМомента).orElse(null);
      boolean времяВышло = осталось != null && осталось.знак() <= 0;
      if (поМаршруту(участок, осталось)) {
        continue;
      }
      Игрок.Выбор выбор =
          финалВПути()
              ? new Игрок.Выбор(List.of(), null, null)
              : игрок.выбрать(
                  участок,
                  ход,
                  напоследок(участок, осталось),
                  (место, шаги) -> приоритет.можно(ход, место, шаги));
      тупик = выбор.тупик();
      if (!выбор.шаги().isEmpty()) {
        if (++безПаузы > ЗАКАЗОВ_БЕЗ_ПАУЗЫ || безКонца(выбор.шаги().get(выбор.шаги().size() - 1))) {
          return провал(Сообщение.из("tactics.endless"));
        }
        выбор.шаги().forEach(переход -> шагнуть(переход.шаг(), переход.куда()));
      } else if (времяВышло) {
        return задание.горизонт().isPresent()
            ? итог(задание.горизонт().get(), !задание.последний(), Optional.empty())
            : провал(Сообщение.из("tactics.past_deadline", задание.срок().orElseThrow().кратко()));
      } else {
        Дробь пауза = ход.доСобытия(участок, выбор.пауза());
        Дробь тактов =
            участок.длина(
                задание.горизонт().isPresent() ? Бисекция.раньше(пауза, осталось) : пауза);
        if (тактов == null) {
          return провал(Сообщение.из("tactics.nothing_left", план.мир().время().кратко()));
        }
        if (тупик != null && !застрял && задание.горизонт().isEmpty()) {
          застрял = true;
          if (new Невозможность(игрок.снабжение, план.мир()).задания(задание).isPresent()
              && ход.вНоль().isEmpty()
              && !ход.этапПройден()) {
            return провал(тупик);
          }
        }
        тактов = осталось == null ? тактов : тактов.мин(осталось);
        безПаузы = 0;
        шагнуть(new Шаг.Подождать(тактов), участок.через(тактов));
      }
    }
    return итог(план.мир().время(), false, Optional.empty());
  }

  /** Takes the next step that the search found for a first goal with investments, if any. */
  private boolean поМаршруту(Участок участок, @Nullable Дробь осталось) {
    if (ход.открытые().isEmpty()
        || !(ход.открытые().get(0) instanceof Цель.Накопить цель)
        || цель.вложения().isEmpty()) {
      return false;
    }
    if (сВложениями.add(цель.имя())) {
      маршрут.clear();
      маршрут.addAll(игрок.снабжение.вложения.маршрут(цель, план.мир(), задание.расписание(), игрок.решения));
    }
    Шаг шаг = маршрут.poll();
    Optional<Мир> после = шаг instanceof Шаг.Заказать ? план.мир().после(шаг) : Optional.empty();
    if (шаг != null && после.isPresent()) {
      шагнуть(шаг, после.get());
    } else if (шаг instanceof Шаг.Подождать && (осталось == null || осталось.знак() > 0)) {
      Дробь тактов = Objects.requireNonNull(участок.длина(ход.доСобытия(участок, Бисекция.раньше(шаг.единиц(), осталось))));
      if (тактов.меньше(шаг.единиц())) {
        маршрут.push(new Шаг.Подождать(шаг.единиц().минус(тактов)));
      }
      шагнуть(new Шаг.Подождать(тактов), участок.через(тактов));
    } else {
      маршрут.clear();
      return false;
    }
    return true;
  }

  /** Whether this is the last chance to act before the horizon. */
  private boolean напоследок(Участок участок, @Nullable Дробь осталось) {
    if (осталось == null || задание.горизонт().isEmpty()) {
      return false;
    }
    Дробь доЗахода = задание.расписание().тактовДоЗахода(участок, Дробь.ОДИН);
    return доЗахода == null || осталось.меньше(доЗахода);
  }

  /** In a race, nothing more is ordered once the orders under way will reach the final. */
  private boolean финалВПути() {
    Мир мир = план.мир();
    return наСкорость
        && !мир.заказы().isEmpty()
        && задание.финал().orElse(null) instanceof Финал.Условие финал
        && финал.условие().читает().stream()
            .noneMatch(
                переменная ->
                    переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                        && игрок.снабжение.производство(переменная.номер()) != null)
        && финал.условие().верна(new Смета(мир));
  }

  /** Whether a repeated action was ordered up to the bound that stands in for "no limit". */
  private boolean безКонца(План.Переход переход) {
    return переход.шаг() instanceof Шаг.Заказать заказ
        && заказ.единиц().длина() > 40
        && !заказ.единиц().меньше(игрок.бездна(переход.откуда()))
        && ход.открытые().stream()
            .anyMatch(
                цель ->
                    цель instanceof Цель.Повторять повторять
                        && повторять.действие().equals(заказ.действие()));
  }

  private void шагнуть(Шаг шаг, Мир куда) {
    if (++шагов % 256 == 0) {
      Вместимость.проверитьКучу(исследование);
    }
    if (!ход.окончен()) {
      план = план.затем(шаг, куда);
      ход.отметить(шаг, куда);
    }
  }

  private Попытка провал(Сообщение причина) {
    Сообщение чего =
        ход.концы().isEmpty() && !ход.открытые().isEmpty()
            ? Сообщение.из("tactics.unmet_goal", ход.открытые().get(0).имя())
            : Сообщение.из(
                "tactics.unmet_condition", ход.концы().stream().map(Формула::текст).toList());
    if (ход.концы().isEmpty() && ход.открытые().isEmpty()) {
      чего = Сообщение.из("tactics.unmet_final");
    }
    // A dropped plan can be long, and only where it ended is of interest.
    план = План.от(план.мир());
    return итог(
        план.мир().время(),
        false,
        Optional.of(тупик != null ? тупик : Сообщение.из("tactics.unmet", чего, причина)));
  }

  private Попытка итог(Дробь время, boolean обрезана, Optional<Сообщение> провал) {
    return new Попытка(
        игрок.решения.принятые(),
        игрок.решения.учёт,
        план,
        время,
        обрезана,
        провал,
        игрок.решения.работа());
  }
}
