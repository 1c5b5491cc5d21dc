package avt.cli;

import avt.Поручение;
import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what to search for. */
final class ФлагиПоиска {
  /** The last {@code by} is the one that counts, since a quantity may have that name too. */
  private static final Pattern ВЕХА = Pattern.compile("(.*\\S)\\h+by\\h+(\\S.*)", Pattern.DOTALL);

  @Option(names = "--maximize", paramLabel = "FORMULA", order = 1)
  private @Nullable String формула;

  @Option(names = "--until", paramLabel = "CONDITION", order = 2)
  private @Nullable String условие;

  @Option(names = "--horizon", paramLabel = "TIME", order = 3)
  private @Nullable String горизонт;

  @Option(names = "--max-actions", paramLabel = "N", order = 4)
  private @Nullable String предел;

  @Mixin private ФлагиИгрока игрок = new ФлагиИгрока();

  @Option(names = "--runs", paramLabel = "N", order = 8)
  private @Nullable String прогонов;

  @Option(names = "--pareto", order = 8)
  private boolean парето;

  @Option(names = "--from", paramLabel = "PLAN", order = 8)
  private @Nullable String план;

  Optional<Path> план() {
    return Optional.ofNullable(план).map(Path::of);
  }

  Поручение поручение() {
    Поручение поручение = цель().сИгроком(игрок.настройки());
    for (String веха : игрок.вехи()) {
      Matcher части = ВЕХА.matcher(веха);
      if (!части.matches()) {
        throw new ОшибкаВызова("optimize.require", веха);
      }
      поручение = поручение.сВехой(части.group(1), части.group(2));
    }
    if (предел != null) {
      Integer действий = Ints.tryParse(предел.strip());
      if (действий == null || действий < 0) {
        throw new ОшибкаВызова("optimize.max_actions", предел);
      }
      поручение = поручение.сПределомДействий(действий);
    }
    поручение =
        прогонов == null
            ? поручение
            : поручение.сПрогонами(Objects.requireNonNullElse(Ints.tryParse(прогонов.strip()), 0));
    поручение = план().map(поручение::сПланом).orElse(поручение);
    return парето ? поручение.сПарето() : поручение;
  }

  private Поручение цель() {
    if (условие != null) {
      if (формула != null) {
        throw new ОшибкаВызова("optimize.two_aims");
      }
      return горизонт == null ? Поручение.скорее(условие) : Поручение.скорее(условие, горизонт);
    }
    if (формула == null) {
      throw new ОшибкаВызова("optimize.no_aim");
    }
    if (горизонт == null) {
      throw new ОшибкаВызова("optimize.no_horizon");
    }
    return Поручение.максимум(формула, горизонт);
  }
}
