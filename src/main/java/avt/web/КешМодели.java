package avt.web;

import avt.Модель;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The last model, kept while its files are unchanged: each edit of a plan asks for it again. */
final class КешМодели {
  /** A file this new could change again within one step of the file system's clock. */
  private static final long СВЕЖИЙ_МС = 2000;

  private record Запись(Object ключ, String отпечаток, Модель модель) {}

  private volatile @Nullable Запись последняя;

  /** The times and sizes of a model's files, as they are now. */
  static String отпечаток(Модель модель) {
    return модель.файлы().stream()
        .map(Path::toFile)
        .map(файл -> файл.lastModified() + ":" + файл.length())
        .collect(Collectors.joining(" "));
  }

  Модель взять(Object ключ, Supplier<Модель> загрузка) {
    Запись запись = последняя;
    if (запись != null
        && запись.ключ.equals(ключ)
        && запись.отпечаток.equals(отпечаток(запись.модель))) {
      return запись.модель;
    }
    long давно = System.currentTimeMillis() - СВЕЖИЙ_МС;
    Модель модель = загрузка.get();
    String отпечаток = отпечаток(модель);
    if (модель.файлы().stream().allMatch(файл -> файл.toFile().lastModified() < давно)) {
      последняя = new Запись(ключ, отпечаток, модель);
    }
    return модель;
  }
}
