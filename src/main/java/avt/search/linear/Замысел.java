package avt.search.linear;

import avt.rules.Действие;
import avt.search.linear.Решатель.Решение;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Мир;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes a draft plan, a little at a time: chooses the rounds of the rare actions by branch and
 * bound, moves the rounds in time by successive programs, and drops orders until few enough remain.
 */
final class Замысел {
  private static final int РЕДКО = 6;
  private static final int ПРЕДЕЛ_УЗЛОВ = 400;
  private static final double ПЕРВАЯ_СВОБОДА = 0.4;
  private static final double ПОСЛЕДНЯЯ_СВОБОДА = 0.03;
  private static final double СЖАТИЕ = 0.75;
  private static final double МАЛО = 1e-5;

  private final Хозяйство хозяйство;
  private final Мир мир;
  private final List<Запрос.Веха> вехи;
  private final Счётчик счётчик;
  private final boolean подвижен;
  private int предел;
  private List<Круг> круги;
  private BooleanSupplier этап = this::начать;
  private boolean готов;
  private double свобода = ПЕРВАЯ_СВОБОДА;
  private int действий;

  /** With rounds whose times may move or not, for a plan of at most so many steps. */
  Замысел(
      Хозяйство хозяйство,
      Мир мир,
      List<Запрос.Веха> вехи,
      List<Круг> круги,
      boolean подвижен,
      int предел,
      Счётчик счётчик) {
    this.хозяйство = хозяйство;
    this.мир = мир;
    this.вехи = вехи;
    this.круги = круги;
    this.подвижен = подвижен;
    this.предел = предел;
    this.счётчик = счётчик;
  }

  /** False once it has finished or failed. */
  boolean шаг() {
    return этап.getAsBoolean();
  }

  Optional<List<Круг>> итог() {
    return готов ? Optional.of(круги) : Optional.empty();
  }

  /** The steps that the draft took before any was dropped. */
  int действий() {
    return действий;
  }

  private Наметка наметка(@Nullable Set<Действие> штучные, double доля) {
    return new Наметка(хозяйство, мир, вехи, круги, new Наметка.Выбор(штучные, доля, доля));
  }

  private Optional<Решение> решить(Наметка наметка) {
    return new Решатель(наметка.программа, false, счётчик)
        .решить(List.of())
        .filter(решение -> решение.допустимо);
  }

  private boolean годится(Решение решение) {
    return хозяйство.запрос.мишень() instanceof Мишень.Максимум || решение.значение > 1 - МАЛО;
  }

  private boolean начать() {
    Наметка проба = наметка(Set.of(), 0);
    Решение решение = решить(проба).filter(this::годится).orElse(null);
    if (решение == null) {
      return false;
    }
    Set<Действие> штучные = проба.редкие(решение.точка, РЕДКО);
    Наметка наметка = наметка(штучные, 0);
    var дерево =
        new Ветвление(
            new Решатель(наметка.программа, false, счётчик), наметка.целые, наметка.ворота, true);
    этап =
        () ->
            (дерево.узлов() < ПРЕДЕЛ_УЗЛОВ && дерево.шаг())
                || дерево
                    .лучшее()
                    .filter(this::годится)
                    .map(лучшее -> закрепить(наметка, штучные, лучшее.точка))
                    .orElse(false);
    return true;
  }

  private boolean закрепить(Наметка наметка, Set<Действие> штучные, double[] точка) {
    круги = наметка.круги(точка);
    List<Действие> все = мир.игра().действия();
    for (int и = 0; и < круги.size(); и++) {
      int шаг = и;
      Круг круг = круги.get(шаг);
      круги.set(
          шаг,
          круг.сЕдиницами(
              номер -> {
                double единиц = наметка.единиц(шаг, номер, точка);
                return штучные.contains(все.get(номер))
                        || (хозяйство.сУсловием(все.get(номер)) && единиц < МАЛО)
                    ? Math.round(единиц)
                    : круг.единиц[номер];
              }));
    }
    этап = this::сдвинуть;
    return true;
  }

  private boolean сдвинуть() {
    boolean ещё = подвижен && свобода > ПОСЛЕДНЯЯ_СВОБОДА;
    Наметка наметка = наметка(null, подвижен ? свобода : 0);
    Решение решение = решить(наметка).orElse(null);
    свобода *= СЖАТИЕ;
    if (решение == null) {
      return false;
    }
    круги = наметка.круги(решение.точка);
    if (ещё) {
      return true;
    }
    действий = Math.max(действий, Прореживание.действий(наметка, решение.точка));
    готов = предел == Integer.MAX_VALUE;
    if (!готов) {
      var отбор = new Прореживание(наметка(null, подвижен ? 0.1 : 0), предел, счётчик);
      этап = () -> отбор.шаг() || отбор.итог().map(this::принять).orElse(false);
    }
    return !готов;
  }

  private boolean принять(List<Круг> редкие) {
    круги = редкие;
    предел = Integer.MAX_VALUE;
    свобода = ПЕРВАЯ_СВОБОДА / 2;
    этап = this::сдвинуть;
    return true;
  }
}
