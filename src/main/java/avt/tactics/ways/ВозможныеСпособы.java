package avt.tactics.ways;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.search.Запрос;
import avt.search.Сводка;
import avt.study.Цель;
import avt.tactics.goals.Задание;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.moves.Способ;
import avt.tactics.ranking.Отсечение;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The rival ways to serve one goal from one world. They come from trials of the goal on its own,
 * and from the search. A way is worked out only when a plan takes it.
 */
public final class ВозможныеСпособы {
  static final int ХОДОВ_В_ПРОБЕ = 200;

  private static final List<Integer> ВАРИАНТЫ = List.of(0, 2, 4, 6, 1);

  /** A kind of way. A cache file keeps its code, plus a number where there are several of it. */
  enum Вид {
    ПО_НУЖДАМ(0),
    ПОИСК(20),
    ВЛОЖЕНИЯ(21),
    МЕЛКО(22),
    РАЗОМ(23),
    ПАЧКАМИ(24),
    ЗАПАС(25),
    НАВЕРНЯКА(26),
    ПЕРЕСТАНОВКА(100),
    ВПРОК(200);

    final int код;

    Вид(int код) {
      this.код = код;
    }
  }

  final МодельЦелей модель;
  final Предпросмотр просмотр;
  final Цель цель;
  final Мир мир;
  final Снабжение снабжение;

  /** The trials that met no dead end. The first is by the needs alone, if those did not. */
  final List<ПробнаяИгра> пробы = new ArrayList<>();

  final List<Отсечение> отсечено = new ArrayList<>();
  private final boolean главная;
  private final int скупость;
  private final Map<Integer, Вопрос.Ответ> ответы = new LinkedHashMap<>();
  private final Map<Integer, Supplier<Способ>> способы = new HashMap<>();
  private boolean урезан;

  /**
   * Finds the ways for the one goal of a look ahead, which starts from a world.
   *
   * @param главная whether it is the first open goal: the others get no route and no batches
   * @param скупость how many times less work than usual a search gets
   */
  public ВозможныеСпособы(Предпросмотр просмотр, Мир мир, boolean главная, int скупость) {
    this.просмотр = просмотр;
    this.мир = мир;
    this.главная = главная;
    this.скупость = скупость;
    модель = просмотр.модель;
    цель = просмотр.цели.get(0);
    снабжение = new Снабжение(просмотр);
    boolean повтор = цель instanceof Цель.Повторять;
    boolean сПоиском = главная && просмотр.этап.задание.вид() != Задание.Вид.ПРОДОЛЖЕНИЕ;
    добавить(
        0,
        Сообщение.из(повтор ? "tactics.one_by_one" : "tactics.by_needs"),
        () -> Способ.ПО_НУЖДАМ);
    if (!снабжение.простое() || !повтор) {
      перебратьПоставщиков();
    }
    if (повтор) {
      new СпособыПовтора(this, главная, сПоиском).добавить();
    } else {
      new СпособыДостижения(this, сПоиском).добавить();
    }
  }

  public Вопрос вопрос() {
    Predicate<Мир> важен = любой -> true;
    if (цель instanceof Цель.Повторять повтор
        && ответы.keySet().equals(Set.of(0, Вид.ПАЧКАМИ.код))) {
      Дробь одна = мир.счёт(повтор.действие()).плюс(Дробь.ОДИН);
      важен = конец -> конец.счёт(повтор.действие()).больше(одна);
    }
    return new Вопрос(
        (главная ? "way " : "supply ") + цель.имя(), List.copyOf(ответы.values()), важен);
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

  int всего() {
    return ответы.size();
  }

  void добавить(int код, Сообщение слова, Supplier<Способ> способ) {
    ответы.put(код, new Вопрос.Ответ(код, слова));
    способы.put(код, Suppliers.memoize(способ::get));
  }

  /** Words the way of the needs by what sets it apart, while it is the only one. */
  void назватьИсходный(Сообщение слова) {
    if (ответы.keySet().equals(Set.of(0))) {
      ответы.put(0, new Вопрос.Ответ(0, слова));
    }
  }

  /** Adds a way if its trial is in some way better than that of the needs. */
  void попробовать(int код, Сообщение слова, Способ способ) {
    ПробнаяИгра проба = ПробнаяИгра.сыграть(просмотр, способ, ХОДОВ_В_ПРОБЕ);
    if (проба.исход() != ПробнаяИгра.Исход.ТУПИК
        && (пробы.isEmpty() || проба.чемТоЛучше(пробы.get(0)))) {
      учесть(проба);
      добавить(код, слова, () -> способ);
    }
  }

  /** Adds the route that the search finds for a request, starting from the trials. */
  void искать(Вид вид, Сообщение слова, Supplier<Запрос> запрос) {
    добавить(
        вид.код,
        слова,
        () -> {
          List<List<Шаг>> известные =
              пробы.stream().filter(ПробнаяИгра::дошла).map(ПробнаяИгра::шаги).toList();
          int работа = Маршруты.работа(модель, вид == Вид.ВЛОЖЕНИЯ) / скупость;
          Сводка сводка = Маршруты.найти(запрос.get(), работа, известные);
          урезан |= !сводка.оптимальна() && сводка.невозможно().isEmpty();
          return сводка
              .лучшая()
              .map(находка -> Маршруты.способ(модель, находка.план()))
              .orElse(Способ.ПО_НУЖДАМ);
        });
  }

  /** Several suppliers of one thing are rival hypotheses. */
  private void перебратьПоставщиков() {
    var поНаборам = new LinkedHashMap<Set<Действие>, Integer>();
    for (int вариант : ВАРИАНТЫ) {
      ПробнаяИгра проба = ПробнаяИгра.сыграть(просмотр, Способ.поВарианту(вариант), ХОДОВ_В_ПРОБЕ);
      boolean годится = проба.исход() != ПробнаяИгра.Исход.ТУПИК || цель instanceof Цель.Повторять;
      if (годится && поНаборам.putIfAbsent(проба.партии().keySet(), вариант) == null) {
        учесть(проба);
      }
      if (годится && снабжение.простое()) {
        break;
      }
    }
    if (поНаборам.isEmpty() || поНаборам.values().stream().allMatch(вариант -> вариант == 0)) {
      return;
    }
    ответы.clear();
    поНаборам.forEach(
        (набор, вариант) -> {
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
              Сообщение.из(
                  свои.isEmpty() ? "tactics.by_waiting" : "tactics.through", цель.имя(), свои),
              () -> Способ.поВарианту(вариант));
        });
  }

  private void учесть(ПробнаяИгра проба) {
    пробы.add(проба);
    снабжение.учесть(проба);
  }

  /** The request that may also buy some investments, with whatever each cannot do without. */
  Запрос сВложениями(Collection<Действие> вложения) {
    var шире = new Снабжение(просмотр);
    пробы.forEach(шире::учесть);
    вложения.forEach(шире::вложить);
    return шире.запрос(модель.условие(цель).orElseThrow(), мир);
  }
}
