package avt.bench;

import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.mechanics.network.ЧтениеСети;
import avt.world.Мир;
import avt.world.Шаг;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One tick of a chain of converters. Its cost should grow in step with their number. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
public class ЗамерСети {
  @Param({"1000", "10000"})
  public int звеньев;

  private Шаг такт = new Шаг.Подождать(Дробь.ОДИН);
  private Мир мир;

  @Setup
  public void подготовить() throws IOException {
    Path файл = Files.writeString(Path.of("target/chain.yaml"), Масштаб.цепь(звеньев));
    мир = Мир.нулевой(Загрузчик.загрузить(файл, Map.of(), List.of(ЧтениеСети.ВИД)).игра());
  }

  @Benchmark
  public Мир одинТакт() {
    return мир.после(такт).orElseThrow();
  }
}
