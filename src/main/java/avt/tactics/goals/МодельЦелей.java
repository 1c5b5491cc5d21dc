package avt.tactics.goals;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Место;
import avt.model.Зависимости;
import avt.model.Компилируемая;
import avt.model.Оператор;
import avt.model.СкомпилированнаяФормула;
import avt.rules.Действие;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.study.Варианты;
import avt.study.Исследование;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.ranking.Ранжир;
import avt.world.Мир;
import avt.world.Расписание;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A study's game, compiled once with every condition that a stage may ask about. Thread-safe. */
public final class МодельЦелей {
  public final Исследование исследование;
  public final Расписание расписание;
  public final ЗадачаПоиска задача;
  public final Зависимости зависимости;

  private final Map<String, СкомпилированнаяФормула> поТексту = new HashMap<>();
  private final Map<String, Формула> условияЦелей = new HashMap<>();

  public МодельЦелей(Исследование исследование, Расписание расписание, Мир начало) {
    this.исследование = исследование;
    this.расписание = расписание;
    Место место = исследование.игра().часы().тактовВПериоде().место();
    var формулы = new LinkedHashMap<String, Формула>();
    Consumer<Формула> учесть = формула -> формулы.putIfAbsent(формула.текст(), формула);
    // An action that a do goal names supplies no other goal.
    var поставщики = new ArrayList<>(исследование.игра().действия());
    for (Цель цель : исследование.цели()) {
      Условия.цели(цель).ifPresent(условие -> условияЦелей.put(цель.имя(), условие));
      Условия.цели(цель).ifPresent(учесть);
      if (цель instanceof Цель.Сделать сделать
          && !толькоОткрываетВыбор(сделать.действие(), начало)) {
        поставщики.remove(сделать.действие());
      }
    }
    этапы(исследование.варианты()).forEach(этап -> этап.до().ifPresent(учесть));
    исследование.финал().flatMap(финал -> Условия.финала(финал, начало.игра())).ifPresent(учесть);
    for (Действие действие : исследование.игра().действия()) {
      учесть.accept(new Формула("count(" + действие.имя() + ")", место, действие.счёт()));
    }
    var запрос =
        new Запрос(
            начало,
            new ЦельПоиска.Скорее(Формула.число(Дробь.НОЛЬ, место)),
            List.of(),
            OptionalInt.empty(),
            расписание,
            поставщики);
    задача = new ЗадачаПоиска(запрос, List.copyOf(формулы.values()), Optional.empty());
    задача.модель.выкладки().forEach(она -> поТексту.put(она.формула().текст(), она));
    зависимости = задача.модель.зависимости();
  }

  /** Then it is an option that supplies a goal, and that needs its choice to be opened. */
  private static boolean толькоОткрываетВыбор(Действие действие, Мир начало) {
    return действие.сЭффектами()
        && действие.даёт().isEmpty()
        && начало.механики(Компилируемая.class).stream()
            .flatMap(механика -> механика.правила(начало, Optional.empty()).stream())
            .filter(правило -> правило.действие().equals(Optional.of(действие)))
            .flatMap(правило -> правило.повышает().stream())
            .anyMatch(
                что ->
                    что.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ
                        && начало.игра().действия().stream()
                            .anyMatch(ответ -> ответ.ответ() && ответ.читает().contains(что)));
  }

  private static Stream<Этап> этапы(Варианты варианты) {
    return варианты instanceof Варианты.Перечень перечень
        ? перечень.сценарии().stream().flatMap(сценарий -> сценарий.этапы().stream())
        : ((Варианты.ПоГипотезам) варианты).этапы().stream().map(этап -> этап.этап());
  }

  /** What meets a goal or switches it off. */
  public Optional<Формула> условие(Цель цель) {
    return Optional.ofNullable(условияЦелей.get(цель.имя()));
  }

  /** One of the study's conditions, compiled. */
  public СкомпилированнаяФормула выкладка(Формула условие) {
    return requireNonNull(поТексту.get(условие.текст()));
  }

  public Оператор оператор(Действие действие) {
    return задача.модель.оператор(действие);
  }

  /** The actions that may supply a goal. */
  public List<Оператор> поставщики() {
    return задача.полезные;
  }

  public boolean наСкорость() {
    return new Ранжир(исследование.критерии()).наСкорость();
  }
}
