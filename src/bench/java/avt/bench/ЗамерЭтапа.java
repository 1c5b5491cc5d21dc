package avt.bench;

import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.study.Варианты;
import avt.study.Исследование;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.АВТ;
import avt.tactics.Обстановка;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.Расписание;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One stage of the quest, planned from the game's start with the cache off. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class ЗамерЭтапа {
  private Исследование квест;
  private Этап завод;
  private Этап дома;

  @Setup
  public void подготовить() {
    квест =
        Загрузчик.загрузить(Path.of("scenarios/quest.yaml"), Map.of("steel", "0"))
            .исследование()
            .orElseThrow();
    завод = этап("first_plant", "houses");
    дома = этап("houses");
  }

  /** Few steps and many rivals: with no steel, the plant needs three exchanges in any order. */
  @Benchmark
  public РезультатЭтапа первыйЗавод() {
    return спланировать(завод, false);
  }

  /** Many steps: houses up to a horizon of eight periods. */
  @Benchmark
  public РезультатЭтапа домаДоГоризонта() {
    return спланировать(дома, true);
  }

  private РезультатЭтапа спланировать(Этап этап, boolean последний) {
    Мир начало = Мир.нулевой(квест.игра());
    var обстановка = new Обстановка(Optional.of(Дробь.из(8)), Расписание.ВСЕГДА, Надзор.НИКАКОЙ);
    return new АВТ(квест, обстановка, начало, false, Map.of())
        .новаяТактика(последний ? List.of(этап) : List.of(этап, дома), 0, начало);
  }

  private Этап этап(String... цели) {
    return ((Варианты.ПоГипотезам) квест.варианты())
        .этапы().stream()
            .map(Варианты.УсловныйЭтап::этап)
            .filter(этап -> этап.цели().stream().map(Цель::имя).toList().equals(List.of(цели)))
            .findFirst()
            .orElseThrow();
  }
}
