package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.study.Исследование;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Builds one plan: follows the goals from a world until the final, the horizon or a dead end. Each
 * step is chosen on the world's forecast, and a surprise cuts a wait short.
 */
final class Прогон {
  private static final int ЗАКАЗОВ_БЕЗ_ПАУЗЫ = 1000;

  /** With no horizon, a mechanic's timers could keep a plan waiting for ever. */
  private static final int ОЖИДАНИЙ_ПОДРЯД = 100_000;

  /** After so many surprises the tactic is kept, and only its steps follow the world. */
  private static final int ПЕРЕСМОТРОВ = 8;

  private static final int ПЕРЕСМОТРОВ_РАДИ_ВЫБОРА = 64;

  /** Finds the best plan for the rest of an assignment, from what is known in a world. */
  @FunctionalInterface
  interface Советник {
    Optional<Попытка> посоветовать(ХодЭтапа ход, Мир мир);
  }

  private final Исследование исследование;
  private final Задание задание;
  private final ХодЭтапа ход;
  private final boolean наСкорость;
  private final Set<String> сВложениями = new HashSet<>();
  private final Маршрут маршрут = new Маршрут();
  private @Nullable Советник советник;
  private Игрок игрок;
  private Приоритет приоритет;
  private План план;
  private @Nullable Сообщение тупик;
  private long неожиданностей = -1;
  private int пересмотров;
  private int безПаузы;
  private int ожиданий;
  private int шагов;
  private boolean застрял;

  private Прогон(
      Исследование исследование,
      Снабжение снабжение,
      ХодЭтапа ход,
      Мир начало,
      Map<Вопрос, Integer> ответы) {
    this.исследование = исследование;
    this.ход = ход;
    задание = ход.задание;
    игрок = new Игрок(снабжение, new Решения(ответы), задание, false);
    приоритет = new Приоритет(игрок);
    наСкорость = new Ранжир(исследование.критерии()).наСкорость();
    план = План.от(начало);
  }

  /** Plays by given answers to the forks. */
  static Попытка сыграть(
      Исследование исследование,
      Снабжение снабжение,
      ХодЭтапа ход,
      Мир начало,
      Map<Вопрос, Integer> ответы) {
    return new Прогон(исследование, снабжение, ход, начало, ответы).доКонца();
  }

  /** The same, giving up once the plan has taken a share of work. */
  static Попытка сыграть(
      Исследование исследование,
      Снабжение снабжение,
      ХодЭтапа ход,
      Мир начало,
      Map<Вопрос, Integer> ответы,
      long доля) {
    var прогон = new Прогон(исследование, снабжение, ход, начало, ответы);
    прогон.игрок.решения.ограничить(доля);
    return прогон.доКонца();
  }

  /** Plays by advice, which is taken at the start and after each surprise. */
  static Попытка сСоветником(
      Исследование исследование, Снабжение снабжение, ХодЭтапа ход, Мир начало, Советник советник) {
    var прогон = new Прогон(исследование, снабжение, ход, начало, Map.of());
    прогон.советник = советник;
    return прогон.доКонца();
  }

  private Попытка доКонца() {
    try {
      return сыграть();
    } catch (Решения.РаботаИсчерпана исчерпана) {
      return провал(Сообщение.из("tactics.too_much_work", план.мир().время().кратко()));
    }
  }

  private Попытка сыграть() {
    while (!ход.окончен()) {
      if (неожиданностей != план.мир().неожиданностей()) {
        пересмотреть();
      }
      Участок участок = Участок.от(план.мир().прогноз()).orElse(null);
      if (участок == null) {
        return итог(план.мир().время(), false, Optional.of(Участок.часыСтоят(план.мир())));
      }
      участок.сУчётом(игрок.решения::прошагать);
      if (план.длина() > задание.пределШагов()) {
        return провал(Сообщение.из("tactics.too_many_steps", задание.пределШагов()));
      }
      Дробь осталось =
          задание.горизонт().or(задание::срок).map(участок::тактовДоМомента).orElse(null);
      if (поМаршруту(участок, осталось)) {
        continue;
      }
      Игрок.Выбор выбор = выбрать(участок, осталось);
      тупик = выбор.тупик();
      Попытка конец =
          выбор.шаги().isEmpty()
              ? подождать(участок, выбор.пауза(), осталось)
              : заказать(выбор.шаги());
      if (конец != null) {
        return конец;
      }
    }
    return итог(план.мир().время(), false, Optional.empty());
  }

  private void пересмотреть() {
    неожиданностей = план.мир().неожиданностей();
    сВложениями.clear();
    маршрут.заменить(List.of());
    if (советник != null
        && пересмотров++ < (Ответы.ждут(план.мир()) ? ПЕРЕСМОТРОВ_РАДИ_ВЫБОРА : ПЕРЕСМОТРОВ)) {
      советник.посоветовать(ход, план.мир()).ifPresent(this::принять);
    }
    приоритет = new Приоритет(игрок);
  }

  private void принять(Попытка замысел) {
    игрок = new Игрок(игрок.снабжение, new Решения(замысел.ответы()), задание, false);
    замысел.ответы().keySet().forEach(игрок.решения::ответ);
    ход.открытые().forEach(цель -> сВложениями.add(цель.имя()));
    маршрут.заменить(замысел.план().переходы().stream().map(План.Переход::шаг).toList());
  }

  private Игрок.Выбор выбрать(Участок участок, @Nullable Дробь осталось) {
    Игрок.Выбор ответ = Ответы.выбрать(игрок, участок, ход);
    if (ответ != null) {
      return ответ;
    }
    return финалВПути()
        ? new Игрок.Выбор(List.of(), null, null)
        : игрок.выбрать(
            участок,
            ход,
            напоследок(участок, осталось),
            (место, шаги) -> приоритет.можно(ход, место, шаги));
  }

  /** Returns the plan only where it ends here. */
  private @Nullable Попытка заказать(List<План.Переход> шаги) {
    if (++безПаузы > ЗАКАЗОВ_БЕЗ_ПАУЗЫ || безКонца(шаги.get(шаги.size() - 1))) {
      return провал(Сообщение.из("tactics.endless"));
    }
    ожиданий = 0;
    for (План.Переход переход : шаги) {
      if (!план.мир().случаен()) {
        шагнуть(переход.шаг(), переход.куда());
      } else if (неожиданностей == план.мир().неожиданностей() && !наДеле(переход.шаг())) {
        // A draw inside the order can make its later units unaffordable.
        наДеле(new Шаг.Заказать(((Шаг.Заказать) переход.шаг()).действие(), Дробь.ОДИН));
        break;
      }
    }
    return null;
  }

  /** Returns the plan only where it ends here. */
  private @Nullable Попытка подождать(
      Участок участок, @Nullable Дробь нужно, @Nullable Дробь осталось) {
    if (осталось != null && осталось.знак() <= 0) {
      return задание.горизонт().isPresent()
          ? итог(задание.горизонт().get(), !задание.последний(), Optional.empty())
          : провал(Сообщение.из("tactics.past_deadline", задание.срок().orElseThrow().кратко()));
    }
    Дробь пауза = ход.доСобытия(участок, нужно);
    Дробь тактов =
        участок.длина(задание.горизонт().isPresent() ? Бисекция.раньше(пауза, осталось) : пауза);
    var нечего = Сообщение.из("tactics.nothing_left", план.мир().время().кратко());
    if (тактов == null && !план.мир().случаен()) {
      return провал(
          Пуск.совет(игрок, план.мир(), ход.концы())
              .map(совет -> Сообщение.из("supply.stalled", нечего, совет))
              .orElse(нечего));
    }
    boolean долго =
        Integer.bitCount(++ожиданий) == 1 && ожиданий >= 64 && !план.мир().механики().isEmpty();
    if (((тупик != null && !застрял) || долго) && задание.горизонт().isEmpty()) {
      застрял = true;
      Optional<Сообщение> невозможно =
          new Невозможность(игрок.снабжение, план.мир()).задания(задание);
      if (невозможно.isPresent() && (долго || (ход.вНоль().isEmpty() && !ход.этапПройден()))) {
        return провал(невозможно.get());
      }
    }
    if (ожиданий > ОЖИДАНИЙ_ПОДРЯД && осталось == null && !план.мир().механики().isEmpty()) {
      return провал(Сообщение.из("tactics.too_many_waits", ОЖИДАНИЙ_ПОДРЯД));
    }
    безПаузы = 0;
    return выждать(участок, Бисекция.раньше(тактов, осталось)) ? null : провал(нечего);
  }

  /**
   * Waits out ticks of the forecast's stretch, or with null for a surprise; false if none comes.
   */
  private boolean выждать(Участок участок, @Nullable Дробь тактов) {
    if (тактов != null && !план.мир().случаен()) {
      шагнуть(new Шаг.Подождать(тактов), участок.через(тактов));
      return true;
    }
    Optional<План.Переход> переход = Ожидание.доНеожиданности(план.мир(), тактов);
    переход.ifPresent(есть -> шагнуть(есть.шаг(), есть.куда()));
    return переход.isPresent();
  }

  private boolean наДеле(Шаг шаг) {
    Optional<Мир> после = план.мир().после(шаг);
    после.ifPresent(мир -> шагнуть(шаг, мир));
    return после.isPresent();
  }

  /** Takes the next step of the advice, or of what the search found for a goal with investments. */
  private boolean поМаршруту(Участок участок, @Nullable Дробь осталось) {
    if (маршрут.пуст()
        && !ход.открытые().isEmpty()
        && ход.открытые().get(0) instanceof Цель.Накопить цель
        && !цель.вложения().isEmpty()
        && сВложениями.add(цель.имя())) {
      маршрут.заменить(
          игрок.снабжение.вложения.маршрут(
              цель, участок.мир(), задание.расписание(), игрок.решения));
    }
    Шаг шаг = маршрут.следующий(участок, ход, осталось);
    if (шаг != null
        && (шаг instanceof Шаг.Подождать ? выждать(участок, шаг.единиц()) : наДеле(шаг))) {
      return true;
    }
    маршрут.заменить(List.of());
    return false;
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
