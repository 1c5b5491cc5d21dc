package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.world.Журнал;
import avt.world.Мир;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What became of the cohorts between two worlds that keep one journal. */
public final class ОсмотрКогорт {
  /** One kind at the end, with what happened on the way. */
  public record Строка(
      String имя,
      Optional<String> группа,
      BigInteger было,
      BigInteger число,
      BigInteger рождено,
      BigInteger разрушено,
      int партий,
      Map<String, BigInteger> черты,
      Map<String, BigInteger> хозяева) {}

  /** Guests that followed their hosts to another kind, or were freed. */
  public record Переезд(String откуда, Optional<String> куда, BigInteger гостей) {}

  /** A budget at the end. */
  public record Бюджет(String имя, Дробь запас, Дробь занято) {}

  private final ПравилаКогорт правила;
  private final МетаданныеКогорт метаданные;
  private final Мир начало;
  private final Мир конец;
  private final Население было;
  private final Население стало;

  private ОсмотрКогорт(Когорты когорты, Мир начало, Мир конец) {
    правила = когорты.правила;
    метаданные = когорты.метаданные;
    this.начало = начало;
    this.конец = конец;
    было = начало.доля(когорты);
    стало = конец.доля(когорты);
  }

  /** Empty for a game with no cohorts. */
  public static Optional<ОсмотрКогорт> между(Мир начало, Мир конец) {
    return конец.механики().stream()
        .filter(Когорты.class::isInstance)
        .findFirst()
        .map(механика -> new ОсмотрКогорт((Когорты) механика, начало, конец));
  }

  public Дробь возраст() {
    return Доли.вДробь(стало.возраст());
  }

  public Optional<String> единица() {
    return метаданные.единица();
  }

  public List<Строка> роды() {
    return правила.роды().stream().map(this::строка).toList();
  }

  private Строка строка(Род род) {
    Население.Когорта прежняя = было.когорты().get(род.номер());
    Население.Когорта когорта = стало.когорты().get(род.номер());
    var черты = new LinkedHashMap<String, BigInteger>();
    for (String имя : род.черты().map(Род.Черты::имена).orElse(List.of())) {
      черты.put(имя, когорта.черты().get(черты.size()));
    }
    var хозяева = new LinkedHashMap<String, BigInteger>();
    когорта.хозяева().forEach((хозяин, сколько) -> хозяева.put(имя(хозяин), сколько));
    return new Строка(
        род.имя(),
        метаданные.группы().get(род.номер()),
        прежняя.число(),
        когорта.число(),
        когорта.рождено().subtract(прежняя.рождено()),
        прирост(журнал -> УчётКогорт.разрушено(журнал, род.номер())),
        когорта.партии().size(),
        черты,
        хозяева);
  }

  public List<Переезд> переезды() {
    var переезды = new ArrayList<Переезд>();
    for (Род род : правила.роды()) {
      for (int и = Род.НИКТО; и < правила.роды().size(); и++) {
        int куда = и;
        BigInteger гостей = прирост(журнал -> УчётКогорт.переехало(журнал, род.номер(), куда));
        if (гостей.signum() > 0) {
          переезды.add(
              new Переезд(
                  род.имя(),
                  куда == Род.НИКТО ? Optional.empty() : Optional.of(имя(куда)),
                  гостей));
        }
      }
    }
    return переезды;
  }

  /** Those whose formulas have a value. */
  public List<Бюджет> бюджеты() {
    var бюджеты = new ArrayList<Бюджет>();
    for (int и = 0; и < правила.бюджеты().size(); и++) {
      ПравилаКогорт.Бюджет бюджет = правила.бюджеты().get(и);
      найти(метаданные.свободное().get(и))
          .ifPresent(
              свободно -> {
                Дробь запас = бюджет.запас().значение(конец);
                бюджеты.add(new Бюджет(бюджет.имя(), запас, запас.минус(свободно)));
              });
    }
    return бюджеты;
  }

  /** Those whose formulas have a value. */
  public Map<String, Дробь> суммы() {
    var суммы = new LinkedHashMap<String, Дробь>();
    метаданные
        .суммы()
        .forEach((имя, сумма) -> найти(сумма).ifPresent(число -> суммы.put(имя, число)));
    return суммы;
  }

  public Map<String, BigInteger> встречи() {
    var встречи = new LinkedHashMap<String, BigInteger>();
    правила.роды().stream()
        .flatMap(род -> род.жизнь().stream())
        .flatMap(жизнь -> жизнь.встречи().stream())
        .map(Род.Встреча::имя)
        .forEach(имя -> встречи.put(имя, случилось(стало, имя).subtract(случилось(было, имя))));
    return встречи;
  }

  private static BigInteger случилось(Население население, String встреча) {
    return население.встречи().getOrDefault(встреча, BigInteger.ZERO);
  }

  private Optional<Дробь> найти(Переменная показатель) {
    try {
      return Optional.of(конец.значение(показатель));
    } catch (Отказ нетЗначения) {
      // No rule has needed it, or the run would have stopped.
      return Optional.empty();
    }
  }

  private BigInteger прирост(Function<Журнал, BigInteger> счётчик) {
    return счётчик
        .apply(конец.журнал().orElseThrow())
        .subtract(счётчик.apply(начало.журнал().orElseThrow()));
  }

  private String имя(int род) {
    return правила.роды().get(род).имя();
  }
}
