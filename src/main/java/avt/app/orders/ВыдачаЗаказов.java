package avt.app.orders;

import avt.app.Выдача;
import avt.app.Конструкторы;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.search.Запрос;
import avt.world.Журнал;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.СрокиПлана;
import avt.world.Шаг;
import avt.Распорядок;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Turns a plan's orders into rows. */
public final class ВыдачаЗаказов {
  private final Действительность игра;
  private final Расписание расписание;
  private final List<План.Переход> переходы;
  private final Map<Действие, Optional<Integer>> счётчики = new HashMap<>();
  private final Set<Integer> видимые = new TreeSet<>();

  private ВыдачаЗаказов(План план, Расписание расписание) {
    игра = план.мир().игра();
    this.расписание = расписание;
    переходы = план.переходы();
    игра.производства().forEach(производство -> видимые.add(производство.величина()));
    for (План.Переход переход : переходы) {
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        счётчики.computeIfAbsent(заказ.действие(), this::счётчик);
      }
    }
    счётчики
        .keySet()
        .forEach(действие -> действие.цена().forEach(сумма -> видимые.add(сумма.величина())));
  }

  /** With a request that the plan meets, the rows get their slack. */
  public static Распорядок распорядок(План план, Расписание расписание, Optional<Запрос> запрос) {
    return Конструкторы.взять()
        .распорядок(
            () -> new ВыдачаЗаказов(план, расписание).строки(),
            () -> запрос.flatMap(свой -> ВыдачаРезервов.из(свой, план)));
  }

  private List<Распорядок.Строка> строки() {
    var строки = new ArrayList<Распорядок.Строка>();
    List<Дробь> сроки = СрокиПлана.из(переходы);
    var разбор = new РазборОжиданий(переходы);
    for (int и = 0; и < переходы.size(); и++) {
      if (переходы.get(и).шаг() instanceof Шаг.Заказать заказ) {
        строки.add(строка(и, заказ, сроки.get(и), разбор.заказа(и)));
      }
    }
    return строки;
  }

  private Распорядок.Строка строка(
      int шаг, Шаг.Заказать заказ, Дробь готово, РазборОжиданий.Причина причина) {
    Мир до = переходы.get(шаг).откуда();
    Мир после = переходы.get(шаг).куда();
    var запасы = new LinkedHashMap<String, BigInteger>();
    видимые.forEach(
        величина -> запасы.put(игра.имя(величина), после.величина(величина).числитель()));
    var доход = new LinkedHashMap<String, BigDecimal>();
    for (Производство производство : игра.производства()) {
      производство
          .скорость()
          .возможноеЗначение(после)
          .ifPresent(
              скорость -> доход.put(игра.имя(производство.величина()), Выдача.число(скорость)));
    }
    return new Распорядок.Строка(
        шаг + 1,
        заказ.действие().имя(),
        заказ.единиц().числитель(),
        после.счёт(заказ.действие()).числитель(),
        счётчики
            .computeIfAbsent(заказ.действие(), this::счётчик)
            .map(величина -> после.сЗаказами()[величина].числитель()),
        Выдача.число(до.время()),
        Выдача.число(готово),
        цена(до, заказ),
        причина.чегоЖдали(),
        причина.срок(),
        причина.подготовка(),
        запасы,
        доход,
        расписание instanceof Заходы заходы
            ? Optional.of(заходы.последний(заходы.момент(до)))
                .map(
                    начало ->
                        new Распорядок.Визит(
                            Выдача.число(начало), Выдача.число(начало.плюс(заходы.визит()))))
            : Optional.empty(),
        !расписание.открыто(до));
  }

  private Map<String, BigInteger> цена(Мир мир, Шаг.Заказать заказ) {
    Мир сЖурналом = мир.сЖурналом();
    Журнал было = сЖурналом.журнал().orElseThrow();
    Журнал стало = сЖурналом.после(заказ).flatMap(Мир::журнал).orElse(было);
    var цена = new LinkedHashMap<String, BigInteger>();
    for (Сумма сумма : заказ.действие().цена()) {
      Дробь сколько =
          стало
              .сумма(Журнал.Статья.ПОТРАЧЕНО, сумма.величина())
              .минус(было.сумма(Журнал.Статья.ПОТРАЧЕНО, сумма.величина()));
      if (!сколько.ноль()) {
        цена.put(игра.имя(сумма.величина()), сколько.числитель());
      }
    }
    return цена;
  }

  /** A quantity that this action alone raises, by one, and that nothing spends or produces. */
  private Optional<Integer> счётчик(Действие действие) {
    if (действие.лимит().filter(ВыдачаЗаказов::единица).isPresent()) {
      return Optional.empty();
    }
    return действие.даёт().stream()
        .filter(сумма -> единица(сумма.формула()))
        .map(Сумма::величина)
        .filter(
            величина -> игра.производства().stream().noneMatch(оно -> оно.величина() == величина))
        .filter(
            величина ->
                игра.действия().stream()
                    .noneMatch(
                        другое ->
                            есть(другое.цена(), величина)
                                || (!другое.equals(действие) && есть(другое.даёт(), величина))))
        .min(Comparator.comparing(величина -> !игра.имя(величина).equals(действие.имя())));
  }

  private static boolean единица(Формула формула) {
    return формула.постоянна() && формула.значение().equals(Дробь.ОДИН);
  }

  static boolean есть(List<Сумма> суммы, int величина) {
    return суммы.stream().anyMatch(сумма -> сумма.величина() == величина);
  }
}
