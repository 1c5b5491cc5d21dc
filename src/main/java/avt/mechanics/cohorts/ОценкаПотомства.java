package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.rules.Сумма;
import avt.world.Мир;
import avt.world.Нужда;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Estimates how much of a quantity one member of each kind brings in the end, with its successors
 * and offspring, and from that what must be bought. One instance answers one question. Traits are
 * taken as the first one, and hosts, blasts and interactions are left out.
 */
final class ОценкаПотомства {
  private static final int ПОКОЛЕНИЙ = 200;
  private static final double БЕЗ_КОНЦА = 1e100;

  /** So that an error of rounding does not ask for one member more. */
  private static final double ЗАЗОР = 1e-9;

  /** What one life gives of a quantity; {@code заЖизнь} if bit by bit, and not at its end. */
  private record Поток(int величина, double сколько, boolean заЖизнь, Нужда помеха) {}

  private final ПравилаКогорт правила;
  private final Мир мир;
  private final Окружение потом;
  private final ОценкаБюджетов оценка;
  private final int цель;
  private final Map<Integer, Род> роды = new HashMap<>();
  private final Map<Integer, List<Поток>> потоки = new HashMap<>();
  private final double[] отдача;

  ОценкаПотомства(ПравилаКогорт правила, Мир мир, Окружение потом, int цель) {
    this.правила = правила;
    this.мир = мир;
    this.потом = потом;
    this.цель = цель;
    оценка = new ОценкаБюджетов(правила, потом);
    отдача = new double[правила.роды().size()];
    for (Род род : правила.роды()) {
      роды.put(род.величина(), род);
      потоки.put(род.номер(), вычислитьПотоки(род));
    }
  }

  /** What is lacking for waiting to raise the quantity by so much. */
  Нужда поднять(Дробь на, Население население) {
    сложитьПоколения();
    Род искомый = роды.get(цель);
    if (искомый != null) {
      // A kind grows by itself only if each member leaves more than one behind.
      boolean множится = отдача[искомый.номер()] > 1 + ЗАЗОР;
      отдача[искомый.номер()] = множится ? БЕЗ_КОНЦА : 0;
    }
    double ожидается = 0;
    var живые = new ArrayList<Нужда>();
    for (Род род : правила.роды()) {
      double даст = отдача[род.номер()] > 0 ? ещёДаст(род, население) : 0;
      if (даст > 0) {
        ожидается += даст;
        живые.add(помехи(род, new HashSet<>()));
      }
    }
    double нехватка = Math.min(на.примерно(), БЕЗ_КОНЦА) * (1 - ЗАЗОР) - ожидается;
    Нужда место = искомый == null ? Нужда.НЕТ : оценка.для(искомый, оценка.число(искомый).плюс(на));
    if (нехватка <= 0) {
      return Нужда.все(List.of(место, живые.isEmpty() ? Нужда.НЕТ : Нужда.любая(живые)));
    }
    var пути = new ArrayList<Нужда>();
    for (Род род : правила.роды()) {
      // A kind that is on sale is not worth breeding from a more advanced one.
      boolean годится =
          искомый == null
              || род.номер() < искомый.номер()
              || (род.номер() > искомый.номер() && !продаётся(искомый));
      if (отдача[род.номер()] > 0 && годится && продаётся(род)) {
        пути.add(докупить(род, нехватка, искомый == null, ожидается > 0));
      }
    }
    return Нужда.все(List.of(место, Нужда.любая(пути)));
  }

  /** A product can come from one full house after another, so its makers keep within the room. */
  private Нужда докупить(Род род, double нехватка, boolean поОчереди, boolean естьЖивые) {
    double штук = Math.min(Math.ceil(нехватка / отдача[род.номер()]), БЕЗ_КОНЦА);
    Дробь ещё = Дробь.из(BigDecimal.valueOf(штук).toBigInteger());
    if (поОчереди) {
      ещё = оценка.поместится(род, ещё).макс(естьЖивые ? Дробь.НОЛЬ : Дробь.ОДИН);
    }
    Нужда запас =
        ещё.ноль()
            ? Нужда.НЕТ
            : new Нужда.Запас(род.имя(), род.величина(), оценка.число(род).плюс(ещё));
    return Нужда.все(List.of(помехи(род, new HashSet<>()), запас));
  }

  private boolean продаётся(Род род) {
    return мир.игра().действия().stream()
        .flatMap(действие -> действие.даёт().stream())
        .anyMatch(сумма -> сумма.величина() == род.величина());
  }

  private void сложитьПоколения() {
    boolean растёт = true;
    for (int круг = 0; растёт && круг < ПОКОЛЕНИЙ; круг++) {
      растёт = false;
      for (Род род : Lists.reverse(правила.роды())) {
        double сумма = 0;
        for (Поток поток : потоки(род)) {
          сумма = Math.min(БЕЗ_КОНЦА, сумма + польза(поток));
        }
        растёт |= сумма > отдача[род.номер()];
        отдача[род.номер()] = сумма;
      }
    }
  }

  private double польза(Поток поток) {
    Род род = роды.get(поток.величина());
    double каждый = род == null ? 0 : отдача[род.номер()];
    return поток.сколько() * (поток.величина() == цель ? 1 : каждый);
  }

  /** What a kind's members have yet to bring: the part of a life already lived is spent. */
  private double ещёДаст(Род род, Население население) {
    double число = оценка.число(род).примерно();
    double прожито = 0;
    if (род.жизнь().isPresent() && род.величина() != цель) {
      double срок = оценить(род.жизнь().get().срок());
      for (ПартияОсобей партия : население.когорты().get(род.номер()).партии()) {
        BigInteger середина = партия.от().add(партия.до()).shiftRight(1);
        double осталось = Доли.вДробь(середина.subtract(население.возраст())).примерно();
        прожито += партия.число().doubleValue() * Math.max(0, 1 - осталось / срок);
      }
    }
    double заЖизнь = потоки(род).stream().filter(Поток::заЖизнь).mapToDouble(this::польза).sum();
    return число * отдача[род.номер()]
        - Math.min(прожито, число) * Math.min(заЖизнь, отдача[род.номер()]);
  }

  /** What stands in a kind's most fruitful way to the quantity: no room, or a rate of 0. */
  private Нужда помехи(Род род, Set<Integer> пройдены) {
    var части = new ArrayList<>(List.of(оценка.для(род, Дробь.ОДИН)));
    пройдены.add(род.величина());
    потоки(род).stream()
        .filter(поток -> поток.величина() == цель || !пройдены.contains(поток.величина()))
        .filter(поток -> польза(поток) > 0)
        .max(
            Comparator.comparing((Поток поток) -> поток.величина() == цель)
                .thenComparing(поток -> поток.помеха().equals(Нужда.НЕТ))
                .thenComparingDouble(this::польза))
        .ifPresent(
            поток -> {
              части.add(поток.помеха());
              Род дальше = роды.get(поток.величина());
              if (дальше != null && поток.величина() != цель) {
                части.add(помехи(дальше, пройдены));
              }
            });
    return Нужда.все(части);
  }

  private List<Поток> потоки(Род род) {
    return Objects.requireNonNull(потоки.get(род.номер()));
  }

  private List<Поток> вычислитьПотоки(Род род) {
    var свои = new ArrayList<Поток>();
    double срок = род.жизнь().map(жизнь -> оценить(жизнь.срок())).orElse(БЕЗ_КОНЦА);
    List<Род.Исход> исходы = род.жизнь().map(Род.Жизнь::исходы).orElse(List.of());
    double[] шансы =
        исходы.stream()
            .mapToDouble(исход -> исход.шанс().isEmpty() ? 0 : оценить(исход.шанс().get(0)))
            .toArray();
    double всего = Arrays.stream(шансы).sum();
    род.производит().forEach(сумма -> свои.add(поток(род, сумма, срок, true)));
    for (int и = 0; и < шансы.length; и++) {
      Род.Исход исход = исходы.get(и);
      double доля = исход.шанс().isEmpty() ? Math.max(0, 1 - всего) : шансы[и] / Math.max(1, всего);
      исход.даёт().forEach(сумма -> свои.add(поток(род, сумма, доля, false)));
      double вес = исход.преемники().stream().mapToDouble(this::вес).sum();
      for (Род.Преемник кто : исход.преемники()) {
        if (кто.род() != Род.НИКТО && вес > 0) {
          double часть = доля * вес(кто) / вес;
          свои.add(new Поток(правила.роды().get(кто.род()).величина(), часть, false, Нужда.НЕТ));
        }
      }
    }
    return свои;
  }

  /** An amount that is 0 for now is guessed to become 1. */
  private Поток поток(Род род, Сумма сумма, double раз, boolean заЖизнь) {
    Формула формула = сумма.формула();
    double норма = оценить(формула);
    return норма > 0 || формула.постоянна()
        ? new Поток(сумма.величина(), норма * раз, заЖизнь, Нужда.НЕТ)
        : new Поток(
            сумма.величина(),
            раз,
            заЖизнь,
            new Нужда.Условие(род.имя(), формула.сравнение(Операция.БОЛЬШЕ, Дробь.НОЛЬ)));
  }

  private double вес(Род.Преемник кто) {
    return кто.вес().isEmpty() ? 1 : оценить(кто.вес().get(0));
  }

  private double оценить(Формула формула) {
    return Math.min(БЕЗ_КОНЦА, ОценкаБюджетов.значение(формула, потом).примерно());
  }
}
