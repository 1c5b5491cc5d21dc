package avt.cli;

import avt.Модель;
import avt.Настройки;
import avt.Поручение;
import com.google.common.primitives.Ints;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say what to search for. */
final class ФлагиПоиска {
  /** The last {@code by} is the one that counts, since a quantity may have that name too. */
  private static final Pattern ВЕХА = Pattern.compile("(.*\\S)\\h+by\\h+(\\S.*)", Pattern.DOTALL);

  @Option(names = "--maximize", paramLabel = "FORMULA", order = 1)
  private List<String> формулы = new ArrayList<>();

  @Option(names = "--until", paramLabel = "CONDITION", order = 2)
  private List<String> условия = new ArrayList<>();

  @Option(names = "--horizon", paramLabel = "TIME", order = 3)
  private @Nullable String горизонт;

  @Option(names = "--max-actions", paramLabel = "N", order = 4)
  private @Nullable String предел;

  @Mixin private ФлагиИгрока игрок = new ФлагиИгрока();

  @Option(names = "--runs", paramLabel = "N", order = 8)
  private @Nullable String прогонов;

  @Option(names = "--from", paramLabel = "PLAN", order = 8)
  private @Nullable String план;

  private Optional<Path> план() {
    return Optional.ofNullable(план).map(Path::of);
  }

  /** The files that a command with these flags reads. */
  List<Path> входы(Модель модель) {
    return Stream.concat(модель.файлы().stream(), план().stream()).toList();
  }

  /** Whether any flag is given that a comparison does not take. */
  boolean заданы() {
    return !формулы.isEmpty()
        || !условия.isEmpty()
        || предел != null
        || прогонов != null
        || план != null;
  }

  /** Those that it does take. */
  Настройки настройки(boolean безКеша) {
    return ФлагиСравнения.настройки(игрок, горизонт, безКеша);
  }

  Поручение поручение() {
    List<Поручение> все = поручения();
    if (все.size() > 1) {
      throw new ОшибкаВызова("cli.twice", условия.isEmpty() ? "--maximize" : "--until");
    }
    return все.get(0);
  }

  /** One for each aim, with the same terms. */
  List<Поручение> поручения() {
    return цели().map(this::сУсловиями).toList();
  }

  private Поручение сУсловиями(Поручение цель) {
    Поручение поручение = цель.сИгроком(игрок.настройки());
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
    return план().map(поручение::сПланом).orElse(поручение);
  }

  private Stream<Поручение> цели() {
    String срок = горизонт;
    if (!условия.isEmpty()) {
      if (!формулы.isEmpty()) {
        throw new ОшибкаВызова("optimize.two_aims");
      }
      return условия.stream()
          .map(оно -> срок == null ? Поручение.скорее(оно) : Поручение.скорее(оно, срок));
    }
    if (формулы.isEmpty()) {
      throw new ОшибкаВызова("optimize.no_aim");
    }
    if (срок == null) {
      throw new ОшибкаВызова("optimize.no_horizon");
    }
    return формулы.stream().map(она -> Поручение.максимум(она, срок));
  }
}
