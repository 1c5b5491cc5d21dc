package avt.model;

import avt.formula.Операция;
import avt.formula.Переменная;
import avt.rules.Действие;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Who gives and who spends each slot, and which actions can matter to the question. */
public final class Зависимости {
  private final МодельИгры модель;
  private final List<Оператор> полезные = new ArrayList<>();
  private final List<Порог> пороги = new ArrayList<>();
  private final BitSet обмены = new BitSet();
  private final BitSet занимаемые = new BitSet();

  /** For each slot, the actions that may raise it: those that take nothing from a rate first. */
  final Оператор[][] поставщики;

  final Оператор[][] потребители;

  /** The slots that the rates, the caps and the tick read. */
  final BitSet вТемпах = new BitSet();

  /** The slots that a mechanic raises while the player waits. */
  final BitSet пополняемые = new BitSet();

  /** Those that it may change in any way. */
  final BitSet изменяемые = new BitSet();

  final long маскаИзменяемых;

  /** The quantities that some action pays. */
  final BitSet валюты = new BitSet();

  /** For each action the slots that it raises, and for each quantity those its rate subtracts. */
  final long[] повышает;

  final long[] вычитаются;

  Зависимости(МодельИгры модель, List<Действие> действия, List<Терм> темпы) {
    this.модель = модель;
    темпы.forEach(терм -> отметить(терм, вТемпах));
    for (Правило правило : модель.правила.все()) {
      if (правило.действие().isEmpty()) {
        пополняемые.or(ячейки(правило.повышает()));
        изменяемые.or(ячейки(правило.меняет()));
      }
    }
    for (var механика : модель.начало().механики()) {
      if (!(механика instanceof Компилируемая)) {
        модель.правила.механики(механика).forEach(правило -> вТемпах.or(ячейки(правило.читает())));
      }
    }
    маскаИзменяемых =
        изменяемые.stream().mapToLong(ячейка -> 1L << ячейка).reduce(0, (все, бит) -> все | бит);
    отобрать(действия.stream().map(модель::оператор).toList());
    действия.forEach(оно -> оно.занимает().forEach(что -> занимаемые.set(что.величина())));
    поставщики = new Оператор[модель.переменные.length][];
    потребители = new Оператор[модель.переменные.length][];
    var даёт = new ArrayList<List<Оператор>>();
    var берёт = new ArrayList<List<Оператор>>();
    for (int и = 0; и < поставщики.length; и++) {
      даёт.add(new ArrayList<>());
      берёт.add(new ArrayList<>());
    }
    повышает = new long[модель.операторы.length];
    вычитаются = new long[модель.величин];
    for (Приток приток : модель.притоки) {
      вычитаются[приток.величина()] = вычитаются(приток.скорость());
    }
    var корни = new ArrayList<>(темпы);
    for (boolean теряет : new boolean[] {false, true}) {
      for (Оператор оператор : полезные) {
        if (теряет == отнимаетУТемпов(оператор)) {
          for (int ячейка : повышает(оператор).stream().toArray()) {
            даёт.get(ячейка).add(оператор);
            повышает[оператор.номер] |= 1L << ячейка;
          }
          снижает(оператор).stream().forEach(ячейка -> берёт.get(ячейка).add(оператор));
          обмены.set(оператор.номер, простойОбмен(оператор));
          корни.addAll(оператор.термы);
        }
      }
    }
    for (int и = 0; и < поставщики.length; и++) {
      поставщики[и] = даёт.get(и).toArray(new Оператор[0]);
      потребители[и] = берёт.get(и).toArray(new Оператор[0]);
    }
    найтиПороги(корни);
  }

  /** The actions that a plan has a reason to order. */
  public List<Оператор> полезные() {
    return полезные;
  }

  public List<Порог> пороги() {
    return пороги;
  }

  /** Whether some action holds a quantity while it is under way. */
  public boolean занимается(int величина) {
    return занимаемые.get(величина);
  }

  /** Whether an action only turns goods into other goods, at once. */
  public boolean обмен(Оператор оператор) {
    return обмены.get(оператор.номер);
  }

  /** Whether an action assigns a value that grows while the player waits, as a prestige does. */
  public boolean сброс(Оператор оператор) {
    return награда(оператор) >= 0;
  }

  /** What a reset would assign in a world. */
  public double награда(Оператор сброс, Симулятор мир) {
    return Арифметика.вниз(сброс.суммы[награда(сброс)].значение(мир.ячейки()));
  }

  private static int награда(Оператор оператор) {
    boolean задаёт = оператор.конецВыручки < оператор.суммы.length;
    for (int и = оператор.конецЗатрат; задаёт && и < оператор.суммы.length; и++) {
      if (оператор.суммы[и].движется) {
        return и;
      }
    }
    return -1;
  }

  /** The ticks before which a reset assigns less than so much. */
  public double доНаграды(Оператор сброс, double сколько, Симулятор мир) {
    return награда(сброс, мир) >= сколько
        ? 0
        : ВремяВыхода.выход(
            мир, сброс.суммы[награда(сброс)], -Арифметика.НИКОГДА, сколько * (1 - 1e-14) - 1e-8);
  }

  /** The actions that give something that an action pays. */
  public List<Оператор> поставщики(Оператор кому) {
    var все = new ArrayList<Оператор>();
    for (int и = 0; и < кому.конецЦены; и++) {
      все.addAll(List.of(поставщики[кому.величины[и]]));
    }
    return все;
  }

  /** The actions that may raise a slot. */
  public List<Оператор> поставщики(int ячейка) {
    return List.of(поставщики[ячейка]);
  }

  /** Whether a rate, a cap, the tick or a mechanic reads a quantity. */
  public boolean вТемпах(int величина) {
    return вТемпах.get(величина);
  }

  /** Whether waiting can bring a quantity. */
  public boolean идётСамо(int величина) {
    return модель.приток[величина] >= 0 || пополняемые.get(величина);
  }

  /** Whether an action itself can raise or lower what a formula reads. */
  public boolean влияет(Оператор оператор, СкомпилированнаяФормула формула) {
    return формула.формула().читает().stream().anyMatch(оператор.действие::меняет)
        || оператор.правила.stream()
            .anyMatch(
                правило -> !Collections.disjoint(правило.повышает(), формула.формула().читает()));
  }

  private static long вычитаются(Терм терм) {
    long ячейки = терм.это(Операция.МИНУС) ? терм.части[1].маска : 0;
    for (Терм часть : терм.части) {
      ячейки |= вычитаются(часть);
    }
    return ячейки;
  }

  private BitSet ячейки(Set<Переменная> переменные) {
    var ячейки = new BitSet();
    for (int и = 0; и < модель.переменные.length; и++) {
      ячейки.set(и, переменные.contains(модель.переменные[и]));
    }
    return ячейки;
  }

  private static void отметить(Терм терм, BitSet ячейки) {
    for (int ячейка : терм.ячейки) {
      ячейки.set(ячейка);
    }
  }

  /** Works back from the question, and from what the mechanics that matter read. */
  private void отобрать(List<Оператор> все) {
    var читаются = new BitSet();
    var нужны = new BitSet();
    var взяты = new BitSet();
    отметить(модель.тактовВПериоде, читаются);
    модель.офлайн.forEach(терм -> отметить(терм, читаются));
    модель.правила.все().forEach(правило -> читаются.or(ячейки(правило.читает())));
    модель.выкладки().forEach(выкладка -> отметить(выкладка.терм(), читаются));
    for (int было = -1; было != читаются.cardinality() + взяты.cardinality(); ) {
      было = читаются.cardinality() + взяты.cardinality();
      нужны.or(читаются);
      for (Приток приток : модель.притоки) {
        if (нужны.get(приток.величина())) {
          отметить(приток.скорость(), читаются);
          отметить(приток.потолок() == null ? приток.скорость() : приток.потолок(), читаются);
        }
      }
      for (Оператор оператор : все) {
        if (!взяты.get(оператор.номер)
            && (!оператор.действие.ответ() || !оператор.правила.isEmpty())
            && (!модель.полная
                || !оператор.правила.isEmpty()
                || повышает(оператор).intersects(нужны)
                || снижает(оператор).intersects(читаются)
                || занимаетЧитаемое(оператор, читаются))) {
          взяты.set(оператор.номер);
          оператор.термы.forEach(терм -> отметить(терм, читаются));
          for (int и = 0; и < оператор.конецЗатрат; и++) {
            нужны.set(оператор.величины[и]);
            валюты.set(оператор.величины[и]);
          }
        }
      }
    }
    все.stream().filter(оператор -> взяты.get(оператор.номер)).forEach(полезные::add);
  }

  private static boolean занимаетЧитаемое(Оператор оператор, BitSet читаются) {
    for (int и = оператор.конецЦены; и < оператор.конецЗатрат; и++) {
      if (читаются.get(оператор.величины[и])) {
        return true;
      }
    }
    return false;
  }

  private BitSet повышает(Оператор оператор) {
    var ячейки = new BitSet();
    for (int и = оператор.конецЗатрат; и < оператор.суммы.length; и++) {
      if (оператор.суммы[и].число != 0) {
        ячейки.set(оператор.величины[и]);
      }
      if (оператор.ожидается[и] >= 0 && и < оператор.конецВыручки) {
        ячейки.set(оператор.ожидается[и]);
      }
    }
    if (оператор.счёт >= 0) {
      ячейки.set(оператор.счёт);
    }
    оператор.правила.forEach(правило -> ячейки.or(ячейки(правило.повышает())));
    for (int и = модель.величин; модель.сМеханиками() && и < модель.переменные.length; и++) {
      Переменная переменная = модель.переменные[и];
      if (переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ
          && !переменная.жребий()
          && оператор.действие.меняетОпоры(переменная)) {
        ячейки.set(и);
      }
    }
    return ячейки;
  }

  private static BitSet снижает(Оператор оператор) {
    var ячейки = new BitSet();
    for (int и = 0; и < оператор.суммы.length; и++) {
      if (и < оператор.конецЦены || и >= оператор.конецВыручки) {
        ячейки.set(оператор.величины[и]);
      }
    }
    return ячейки;
  }

  /** Whether it gives up something that a rate reads, as taking a worker off a job does. */
  public boolean отнимаетУТемпов(Оператор оператор) {
    return снижает(оператор).intersects(вТемпах);
  }

  private boolean простойОбмен(Оператор оператор) {
    return оператор.мгновенный()
        && !оператор.поштучно
        && оператор.лимит == null
        && оператор.конецЦены > 0
        && оператор.конецЦены == оператор.конецЗатрат
        && !повышает(оператор).intersects(вТемпах)
        && !повышает(оператор).intersects(занимаемые)
        && !отнимаетУТемпов(оператор);
  }

  private void найтиПороги(List<Терм> корни) {
    var уровни = new LinkedHashMap<Терм, Set<Double>>();
    var пройдены = new HashSet<Терм>();
    корни.forEach(терм -> найтиПороги(терм, уровни, пройдены));
    уровни.forEach(
        (терм, свои) -> {
          if (свои.isEmpty() || свои.stream().anyMatch(уровень -> уровень > 2)) {
            пороги.add(new Порог(терм, свои.stream().mapToDouble(Double::doubleValue).toArray()));
          }
        });
  }

  private static void найтиПороги(Терм терм, Map<Терм, Set<Double>> уровни, Set<Терм> пройдены) {
    if (терм.части.length == 0 || !пройдены.add(терм)) {
      return;
    }
    Терм левый = терм.части[0];
    if (терм.это(Операция.МЕНЬШЕ) || терм.это(Операция.НЕ_МЕНЬШЕ)) {
      Терм правый = терм.части[1];
      boolean слева = правый.вид == Терм.Вид.ЧИСЛО;
      double уровень = слева ? правый.число : Math.floor(левый.число) + 1;
      if (!терм.движется && !Double.isNaN(уровень)) {
        уровни.computeIfAbsent(слева ? левый : правый, новый -> new TreeSet<>()).add(уровень);
      }
    } else if (терм.это(Операция.ВНИЗ) && !терм.движется && левый.это(Операция.РАЗДЕЛИТЬ)) {
      if (левый.части[0].вид == Терм.Вид.ЯЧЕЙКА && левый.части[1].число > 2) {
        уровни.putIfAbsent(терм, new TreeSet<>());
      }
    }
    for (Терм часть : терм.части) {
      найтиПороги(часть, уровни, пройдены);
    }
  }
}
