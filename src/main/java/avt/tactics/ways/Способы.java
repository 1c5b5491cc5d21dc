package avt.tactics.ways;

import static avt.model.Арифметика.НИКОГДА;
import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.model.Арифметика;
import avt.model.Затраты;
import avt.model.Оператор;
import avt.model.Симулятор;
import avt.rules.Действие;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.search.Запрос;
import avt.search.Сводка;
import avt.study.Цель;
import avt.tactics.goals.Задание;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.Условия;
import avt.tactics.moves.Запасание;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.moves.Способ;
import avt.tactics.moves.Ход;
import avt.tactics.ranking.Отсечение;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The rival ways to serve one goal from one world. They come from trials of the goal on its own,
 * and from the search. A way is worked out only when a plan takes it.
 */
public final class Способы {
  /** The codes of the answers; lower ones are variants of the needs. */
  private static final int ПОИСК = 20;

  private static final int ВЛОЖЕНИЯ = 21;
  private static final int МЕЛКО = 22;
  private static final int РАЗОМ = 23;
  private static final int ПАЧКАМИ = 24;
  private static final int ЗАПАС = 25;
  private static final int ПЕРЕСТАНОВКИ = 100;
  private static final int ВПРОК = 200;

  private static final List<Integer> ВАРИАНТЫ = List.of(0, 2, 4, 6, 1);
  private static final List<Integer> ПОВТОРОВ_ВПРОК = List.of(2, 4, 16, 64);
  private static final List<Integer> ПАЧКИ = List.of(2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64);
  private static final int ХОДОВ_В_ПРОБЕ = 200;

  private final МодельЦелей модель;
  private final Предпросмотр просмотр;
  private final Цель цель;
  private final Мир мир;
  private final boolean главная;
  private final int скупость;
  private final Снабжение снабжение;
  private final List<Проба> пробы = new ArrayList<>();
  private final Map<Integer, Вопрос.Ответ> ответы = new LinkedHashMap<>();
  private final Map<Integer, Supplier<Способ>> способы = new HashMap<>();
  private final List<Отсечение> отсечено = new ArrayList<>();
  private boolean урезан;

  /**
   * Finds the ways for the one goal of a look ahead, which starts from a world.
   *
   * @param главная whether it is the first open goal: the others choose only their suppliers
   * @param скупость how many times less work than usual a search gets
   */
  public Способы(Предпросмотр просмотр, Мир мир, boolean главная, int скупость) {
    this.просмотр = просмотр;
    this.мир = мир;
    this.главная = главная;
    this.скупость = скупость;
    модель = просмотр.модель;
    цель = просмотр.цели.get(0);
    снабжение = new Снабжение(модель, цель);
    boolean сПоиском = главная && просмотр.этап.задание.вид() != Задание.Вид.ПРОДОЛЖЕНИЕ;
    добавить(
        0,
        Сообщение.из(цель instanceof Цель.Повторять ? "tactics.one_by_one" : "tactics.by_needs"),
        () -> Способ.ПО_НУЖДАМ);
    if (!снабжение.простое() || (сПоиском && !(цель instanceof Цель.Повторять))) {
      поставщики();
    }
    if (цель instanceof Цель.Повторять) {
      повторы(сПоиском);
    } else if (сПоиском) {
      порядки();
    }
  }

  public Вопрос вопрос() {
    return new Вопрос((главная ? "way " : "supply ") + цель.имя(), List.copyOf(ответы.values()));
  }

  public Способ способ(Вопрос.Ответ ответ) {
    return requireNonNull(способы.get(ответ.код())).get();
  }

  /** The plans that the heuristics have dropped unplayed. */
  public List<Отсечение> отсечено() {
    return отсечено;
  }

  /** Whether a search has run out of work before it proved its route the soonest. */
  public boolean урезан() {
    return урезан;
  }

  private void добавить(int код, Сообщение слова, Supplier<Способ> способ) {
    ответы.put(код, new Вопрос.Ответ(код, слова));
    способы.put(код, Suppliers.memoize(способ::get));
  }

  private void назвать(int код, Сообщение слова) {
    ответы.put(код, new Вопрос.Ответ(код, слова));
  }

  /** Several suppliers of one thing are rival hypotheses. */
  private void поставщики() {
    var поНаборам = new LinkedHashMap<Set<Действие>, Integer>();
    for (int вариант : снабжение.простое() ? List.of(0) : ВАРИАНТЫ) {
      Проба проба = Проба.сыграть(просмотр, Способ.поВарианту(вариант), ХОДОВ_В_ПРОБЕ);
      if (проба.исход() == Проба.Исход.ТУПИК && !(цель instanceof Цель.Повторять)) {
        растрата(проба).filter(она -> !отсечено.contains(она)).ifPresent(отсечено::add);
      } else if (поНаборам.putIfAbsent(проба.партии().keySet(), вариант) == null) {
        пробы.add(проба);
        учестьНужды(проба);
      }
    }
    if (!поНаборам.isEmpty() && !поНаборам.containsValue(0)) {
      ответы.remove(0);
    }
    поНаборам.forEach(
        (набор, вариант) -> {
          if (поНаборам.size() > 1 || вариант > 0) {
            List<String> свои =
                набор.stream()
                    .filter(
                        оно ->
                            поНаборам.size() == 1
                                || !поНаборам.keySet().stream()
                                    .allMatch(другой -> другой.contains(оно)))
                    .map(Действие::имя)
                    .toList();
            добавить(
                вариант,
                свои.isEmpty()
                    ? Сообщение.из("tactics.by_waiting", цель.имя())
                    : Сообщение.из("tactics.through", цель.имя(), свои),
                () -> Способ.поВарианту(вариант));
          }
        });
  }

  private void учестьНужды(Проба проба) {
    проба
        .партии()
        .forEach(
            (действие, партии) -> {
              if (проба.исход() == Проба.Исход.ДОШЛА) {
                снабжение.учестьНужду(действие, Проба.всего(партии));
              } else {
                снабжение.учестьНужду(действие, Дробь.из(Integer.MAX_VALUE));
              }
            });
  }

  /** The check after an action: a dead end that has spent what the goal cannot get back. */
  private Optional<Отсечение> растрата(Проба проба) {
    for (Цель.Порог порог :
        цель instanceof Цель.Накопить накопить ? накопить.пороги() : List.<Цель.Порог>of()) {
      int что = порог.величина();
      for (Действие действие : проба.партии().keySet()) {
        if (действие.цена().stream().anyMatch(цена -> цена.величина() == что)
            && модель.зависимости.поставщики(что).isEmpty()
            && !модель.зависимости.идётСамо(что)) {
          return Optional.of(
              new Отсечение(
                  Сообщение.из("tactics.through", цель.имя(), действие.имя()),
                  Сообщение.из("tactics.pruned_spent", действие.имя(), мир.игра().имя(что))));
        }
      }
    }
    return Optional.empty();
  }

  /** For a goal with an end: the orders of its suppliers, its lots, and the search. */
  private void порядки() {
    Перестановки перестановки = пробы.isEmpty() ? null : new Перестановки(модель, пробы.get(0));
    boolean дошла = !пробы.isEmpty() && пробы.get(0).исход() == Проба.Исход.ДОШЛА;
    if (перестановки != null && дошла) {
      boolean обмены = пробы.get(0).партии().keySet().stream().filter(снабжение::обмен).count() > 1;
      Optional<Способ> мелко = перестановки.мелкиеПартии(ХОДОВ_В_ПРОБЕ);
      if (ответы.size() == 1 && ответы.containsKey(0)) {
        назвать(
            0,
            мелко.isPresent()
                ? Сообщение.из("tactics.largest_lots")
                : обмены ? Сообщение.из("tactics.together") : перестановки.исходная());
      }
      // The needs buy all exchanges at the last moment, so with those their order is a new plan.
      перестановки.построить(отсечено).stream()
          .filter(она -> обмены || она.номер() > 0)
          .forEach(она -> добавить(ПЕРЕСТАНОВКИ + она.номер(), она.слова(), она::способ));
      мелко.ifPresent(
          способ -> добавить(МЕЛКО, Сообщение.из("tactics.smallest_lots"), () -> способ));
    }
    Формула условие = модель.условие(цель).orElseThrow();
    if (пробы.isEmpty()) {
      // Only waiting has been ruled out, so anything may be what the goal cannot do without.
      модель.поставщики().forEach(любой -> снабжение.разрешить(любой.действие));
    }
    if (пробы.isEmpty() || !скорееНекуда(пробы.get(0))) {
      Запрос запрос = снабжение.запрос(условие, мир);
      добавить(ПОИСК, Сообщение.из("tactics.searched"), () -> найти(запрос, Маршруты.РАБОТА));
    }
    if (цель instanceof Цель.Накопить накопить && !накопить.вложения().isEmpty()) {
      if (ответы.size() == 1 && ответы.containsKey(0)) {
        назвать(0, Сообщение.из("tactics.invest_not", цель.имя()));
      }
      добавить(
          ВЛОЖЕНИЯ,
          Сообщение.из("tactics.invest", цель.имя()),
          () -> найти(сВложениями(накопить.вложения()), Маршруты.РАБОТА_С_ВЛОЖЕНИЯМИ));
    }
    Optional.ofNullable(перестановки)
        .flatMap(они -> они.прочие(ответы.size()))
        .ifPresent(отсечено::add);
  }

  /**
   * Whether plain exchanges, for one order at most, leave the search nothing to find: the goal has
   * come as soon as its raw goods could. Check-ins and mechanics have no such measure.
   */
  private boolean скорееНекуда(Проба проба) {
    var счёт =
        new Затраты(модель.задача.модель, просмотр.исполнитель.работа).от(просмотр.начало.мир);
    double задержка = 0;
    boolean простое = снабжение.простое();
    for (var партии : проба.партии().entrySet()) {
      Оператор оператор = модель.оператор(партии.getKey());
      if (!снабжение.обмен(партии.getKey())
          || цель instanceof Цель.Сделать && оператор.equals(просмотр.оператор(0))) {
        простое &= Проба.всего(партии.getValue()).equals(Дробь.ОДИН);
        счёт.и(оператор, 1);
        задержка = оператор.задержка.значение(просмотр.начало.мир.ячейки());
      }
    }
    if (!простое
        || проба.исход() != Проба.Исход.ДОШЛА
        || модель.расписание.сПаузами()
        || !мир.механики().isEmpty()
        || проба.партии().isEmpty()) {
      return простое;
    }
    for (Цель.Порог порог :
        цель instanceof Цель.Накопить накопить ? накопить.пороги() : List.<Цель.Порог>of()) {
      if (модель.зависимости.поставщики(порог.величина()).stream()
          .allMatch(модель.зависимости::обмен)) {
        счёт.учесть(порог.величина(), порог.неМеньше().примерно());
      }
    }
    Симулятор начало = просмотр.начало.мир;
    просмотр.встать(просмотр.начало, НИКОГДА, Проход.Остановка.НЕТ);
    return (!модель.задача.модель.быстрая() || начало.неизменен())
        && начало.доМомента(проба.конец().время() - задержка) <= просмотр.исполнитель.срок(счёт);
  }

  /** The request that may also buy some investments, with whatever each cannot do without. */
  Запрос сВложениями(List<Действие> вложения) {
    var шире = new Снабжение(модель, цель);
    for (Проба проба : пробы) {
      проба.партии().forEach((действие, партии) -> шире.учестьНужду(действие, Проба.всего(партии)));
    }
    for (Действие вложение : вложения) {
      шире.разрешить(вложение);
      Пункт пункт = Пункт.партия(модель.оператор(вложение), 1);
      Ход ход =
          просмотр.сыграть(
              просмотр.начало,
              0,
              НИКОГДА,
              Проход.Остановка.НЕТ,
              () -> просмотр.исполнитель.выполнить(пункт) || true);
      for (Шаг.Заказать заказ : ход == null ? List.<Шаг.Заказать>of() : ход.заказы()) {
        шире.разрешить(заказ.действие());
      }
    }
    return шире.запрос(модель.условие(цель).orElseThrow(), мир);
  }

  private Способ найти(Запрос запрос, int работа) {
    Сводка сводка = Маршруты.найти(запрос, Math.max(1, работа / скупость), пробы);
    урезан |= !сводка.оптимальна() && сводка.невозможно().isEmpty();
    return сводка
        .лучшая()
        .map(находка -> Маршруты.способ(модель, находка.план()))
        .orElse(Способ.ПО_НУЖДАМ);
  }

  /** For a repeated action: batches, inputs ahead of need, and the search for the same orders. */
  private void повторы(boolean сПоиском) {
    Оператор оператор = просмотр.оператор(0);
    if (Запасание.применимо(модель, оператор)) {
      добавить(ЗАПАС, Сообщение.из("tactics.before_overflow"), Способ::сЗапасанием);
    }
    Задание задание = просмотр.этап.задание;
    boolean кГоризонту = задание.последний() && задание.горизонт().isPresent();
    if (главная
        && задание.пачки()
        && оператор.конецЦены == оператор.конецЗатрат
        && просмотр.этап.вНоль().isEmpty()
        && (кГоризонту || !просмотр.этап.концы().isEmpty() || модель.условие(цель).isPresent())) {
      добавить(РАЗОМ, Сообщение.из("tactics.in_batches"), () -> Способ.пачками(НИКОГДА));
      if (кГоризонту && сПоиском && модель.задача.модель.быстрая()) {
        пачкиБезПотерь(оператор);
      }
    }
    if (пробы.isEmpty()
        || пробы.get(0).партии().keySet().stream()
            .allMatch(оно -> снабжение.обмен(оно) || оно.equals(оператор.действие))) {
      return;
    }
    for (int повторов : главная ? ПОВТОРОВ_ВПРОК : ПОВТОРОВ_ВПРОК.subList(1, 2)) {
      добавить(
          ВПРОК + повторов,
          Сообщение.из("tactics.ahead", повторов),
          () -> Способ.сПоставкамиВпрок(повторов));
    }
    double счёт = пробы.get(0).конец().счёт(оператор);
    if (сПоиском
        && пробы.get(0).исход() == Проба.Исход.ДОШЛА
        && счёт > просмотр.начало.счёт(оператор)) {
      Запрос запрос =
          снабжение.запрос(
              Условия.счёт(оператор.действие, Арифметика.точно(счёт), цель.место()), мир);
      добавить(ПОИСК, Сообщение.из("tactics.searched"), () -> найти(запрос, Маршруты.РАБОТА));
    }
  }

  /** The largest batch that still gets as many units by the horizon as ordering one by one. */
  private void пачкиБезПотерь(Оператор оператор) {
    Проба поштучно = Проба.сыграть(просмотр, Способ.ПО_НУЖДАМ, Задание.ПРЕДЕЛ_ШАГОВ / 4);
    int лучшая = 1;
    for (int и = 0;
        и < ПАЧКИ.size() && ПАЧКИ.get(и) <= Math.min(3 * лучшая, поштучно.ходы().size() / 2);
        и++) {
      Проба пачками = Проба.сыграть(просмотр, Способ.пачками(ПАЧКИ.get(и)), поштучно.ходы().size());
      лучшая =
          пачками.конец().счёт(оператор) >= поштучно.конец().счёт(оператор) ? ПАЧКИ.get(и) : лучшая;
    }
    if (лучшая > 1) {
      Способ способ = Способ.пачками(лучшая);
      добавить(ПАЧКАМИ, Сообщение.из("tactics.batches_of", лучшая), () -> способ);
    }
  }
}
