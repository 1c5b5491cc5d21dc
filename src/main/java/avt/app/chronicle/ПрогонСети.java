package avt.app.chronicle;

import avt.formula.Дробь;
import avt.mechanics.network.Звено;
import avt.mechanics.network.Сеть;
import avt.message.Отказ;
import avt.world.ВремяОфлайн;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Plays a chronicle's span again with some nodes sped up. Work is counted, not timed, so that the
 * answer is the same on any machine. Not thread-safe.
 */
public final class ПрогонСети {
  /** For all runs together, in ticks of one node. */
  public static final long БЮДЖЕТ = 3_000_000;

  /** About what a network steps through between two reports of its progress. */
  private static final long РАБОТЫ_НА_ВЕСТЬ = 1 << 17;

  /** A stretch is charged its setting up, and the ticks that a pattern usually takes to find. */
  private static final long ТАКТОВ_НА_ПОДГОТОВКУ = 10;

  private static final long ТАКТОВ_НА_УЗОР = 500;

  /** The budget is spent. */
  static final class Исчерпан extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Сеть сеть;
  private final Мир начало;
  private final План план;
  private final Optional<ВремяОфлайн> отлучка;
  private long осталось;

  ПрогонСети(Сеть сеть, Мир начало, План план, Optional<ВремяОфлайн> отлучка, long бюджет) {
    this.сеть = сеть;
    this.начало = начало;
    this.план = план;
    this.отлучка = отлучка;
    осталось = бюджет;
  }

  /** How much of each resource the converters have made on the way to a world. */
  static Map<String, Дробь> выпуск(Сеть сеть, Мир мир) {
    var выпуск = new LinkedHashMap<String, Дробь>();
    for (Звено звено : сеть.правила().звенья()) {
      звено
          .выходы()
          .forEach(
              выход ->
                  выпуск.merge(выход.ресурс(), счётчик(сеть, мир, выход.выпущено()), Дробь::плюс));
    }
    return выпуск;
  }

  static Дробь счётчик(Сеть сеть, Мир мир, int ячейка) {
    return мир.журнал().orElseThrow().счётчик(сеть.имя(), ячейка);
  }

  /**
   * What is made with the nodes at some positions sped up; nothing if the rules then fail.
   *
   * @throws Исчерпан if the budget does not cover the run
   */
  Map<String, Дробь> выпуск(Set<Integer> звенья, int ускорение) {
    var запасы =
        new Сеть.Запасы(
            начало.доля(сеть).ячейки(), Maps.toMap(звенья, номер -> Дробь.из(ускорение)));
    Мир мир = начало.изменить(черновик -> черновик.заменить(сеть, запасы));
    try {
      return выпуск(сеть, отлучка.isPresent() ? безИгрока(мир, отлучка.get()) : поПлану(мир));
    } catch (Отказ отказ) {
      // A formula need have no value in a world that the real game never reaches.
      return Map.of();
    }
  }

  private Мир безИгрока(Мир мир, ВремяОфлайн образец) {
    списать(РАБОТЫ_НА_ВЕСТЬ);
    списатьУчасток(
        образец.оплачено().делитьВверх(Участок.от(мир).map(Участок::такт).orElse(Дробь.ОДИН)));
    return ВремяОфлайн.провести(мир, образец.длится(), (доля, что) -> списать(РАБОТЫ_НА_ВЕСТЬ))
        .течение()
        .план()
        .мир();
  }

  /** An order that the faster network has made illegal is left out. */
  private Мир поПлану(Мир старт) {
    Мир мир = старт;
    for (План.Переход переход : план.переходы()) {
      мир =
          переход.шаг() instanceof Шаг.Подождать
              ? ждать(мир, переход.шаг().единиц())
              : мир.после(переход.шаг()).orElse(мир);
    }
    return мир;
  }

  private Мир ждать(Мир старт, Дробь тактов) {
    Мир мир = старт;
    Дробь впереди = тактов;
    while (впереди.знак() > 0) {
      Участок участок = Участок.от(мир).orElse(null);
      if (участок == null) {
        break;
      }
      участок.слушать(прошло -> списать(РАБОТЫ_НА_ВЕСТЬ));
      Дробь длина = Objects.requireNonNull(участок.длина(впереди));
      списатьУчасток(длина);
      мир = участок.через(длина);
      впереди = впереди.минус(длина);
    }
    return мир;
  }

  private void списатьУчасток(Дробь тактов) {
    списать(
        (Math.min(тактов.вЦелое(), ТАКТОВ_НА_УЗОР) + ТАКТОВ_НА_ПОДГОТОВКУ)
            * (сеть.правила().звенья().size() + 1));
  }

  private void списать(long работа) {
    осталось -= работа;
    if (осталось < 0) {
      throw new Исчерпан();
    }
  }
}
