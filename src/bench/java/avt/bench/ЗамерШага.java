package avt.bench;

import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.world.Мир;
import avt.world.Шаг;
import java.nio.file.Path;
import java.util.Map;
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

/** One step of the simulator on the colony. A wait should cost the same at any length. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class ЗамерШага {
  private Шаг такт = new Шаг.Подождать(Дробь.ОДИН);
  private Шаг триллион = new Шаг.Подождать(Дробь.из(1_000_000_000_000L));
  private Шаг заказ;
  private Мир мир;

  @Setup
  public void подготовить() {
    var игра = Загрузчик.загрузить(Path.of("scenarios/colony.yaml"), Map.of()).игра();
    мир = Мир.нулевой(игра).после(new Шаг.Подождать(Дробь.из(100))).orElseThrow();
    заказ = new Шаг.Заказать(игра.действие("buy_steel").orElseThrow(), Дробь.из(10));
  }

  @Benchmark
  public Мир одинТакт() {
    return мир.после(такт).orElseThrow();
  }

  @Benchmark
  public Мир триллионТактов() {
    return мир.после(триллион).orElseThrow();
  }

  @Benchmark
  public Мир одинЗаказ() {
    return мир.после(заказ).orElseThrow();
  }
}
