package avt.strategy;

import static java.util.Objects.requireNonNull;

import avt.message.Сообщение;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A cache file that several runs may share. It is replaced whole, under a lock, so a reader never
 * sees half of it and no writer loses another's verdicts. Trouble with it is only ever a warning.
 */
final class ФайлКеша {
  private static final long ПРЕДЕЛ_БАЙТ = 16 << 20;

  /** Past this many studies, the ones written longest ago make room. */
  private static final int ПРЕДЕЛ_ИССЛЕДОВАНИЙ = 500;

  /** A file lock belongs to the whole process, so threads need one of their own. */
  private static final Object ЗАМОК = new Object();

  private final Path файл;
  private final Set<Сообщение> предупреждения = new LinkedHashSet<>();

  ФайлКеша(Path файл) {
    this.файл = файл;
  }

  List<Сообщение> предупреждения() {
    return List.copyOf(предупреждения);
  }

  Map<String, Знания> прочитать() {
    try {
      return содержимое().orElse(Map.of());
    } catch (ЗаписьКеша.ИзБудущего | IOException сбой) {
      return Map.of();
    }
  }

  /** Empty if the file is damaged. */
  private Optional<Map<String, Знания>> содержимое() throws IOException {
    if (!Files.exists(файл) || Files.size(файл) == 0) {
      return Optional.of(Map.of());
    }
    if (!Files.isRegularFile(файл)) {
      throw new IOException(файл.toString());
    }
    return Files.size(файл) > ПРЕДЕЛ_БАЙТ
        ? Optional.empty()
        : ЗаписьКеша.прочитать(Files.readAllBytes(файл));
  }

  void дополнить(String ключ, Знания новые) {
    try {
      Path цель = Files.exists(файл) ? файл.toRealPath() : файл.toAbsolutePath();
      if (Files.exists(цель) && !Files.isRegularFile(цель)) {
        throw new IOException(файл.toString());
      }
      Files.createDirectories(requireNonNull(цель.getParent()));
      synchronized (ЗАМОК) {
        try (var замок =
            FileChannel.open(
                рядом(цель, ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          замок.lock();
          заменить(цель, ключ, новые);
        }
      }
    } catch (ЗаписьКеша.ИзБудущего сбой) {
      предупреждения.add(Сообщение.из("cache.future", файл.toString()));
    } catch (IOException сбой) {
      предупреждения.add(Сообщение.из("cache.unwritable", файл.toString()));
    }
  }

  private void заменить(Path цель, String ключ, Знания новые) throws IOException {
    Optional<Map<String, Знания>> прежнее = содержимое();
    if (прежнее.isEmpty()) {
      отложить(цель);
    }
    var всё = new LinkedHashMap<>(прежнее.orElse(Map.of()));
    Знания прежние = всё.remove(ключ);
    всё.put(ключ, прежние == null ? новые : новые.поверх(прежние));
    byte[] байты = ЗаписьКеша.записать(всё);
    while (всё.size() > 1 && (всё.size() > ПРЕДЕЛ_ИССЛЕДОВАНИЙ || байты.length > ПРЕДЕЛ_БАЙТ)) {
      всё.remove(всё.keySet().iterator().next());
      байты = ЗаписьКеша.записать(всё);
    }
    Path черновик = рядом(цель, ".part");
    try {
      Files.write(
          черновик, байты.length > ПРЕДЕЛ_БАЙТ ? ЗаписьКеша.записать(Map.of(ключ, новые)) : байты);
      Files.move(черновик, цель, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(черновик);
    }
  }

  /** It may be somebody's own file, named by mistake, so it is kept. */
  private void отложить(Path цель) throws IOException {
    Path копия = цель.resolveSibling(цель.getFileName() + ".damaged");
    for (int номер = 2; Files.exists(копия); номер++) {
      копия = цель.resolveSibling(цель.getFileName() + ".damaged" + номер);
    }
    Files.move(цель, копия);
    предупреждения.add(
        Сообщение.из("cache.damaged", файл.toString(), String.valueOf(копия.getFileName())));
  }

  private static Path рядом(Path цель, String окончание) {
    return цель.resolveSibling("." + цель.getFileName() + окончание);
  }
}
