package avt.app;

import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.world.Мир;
import avt.world.План;
import avt.Замечание;
import avt.Пояснение;
import avt.Распорядок;
import avt.Сохранение;
import avt.Хроника;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes the results that wrap an internal value. Their constructors are not public, so that no
 * internal type shows in the API; {@code Модель} lends them here before any use case can run.
 */
public abstract class Конструкторы {
  private static volatile @Nullable Конструкторы данные;

  public static void задать(Конструкторы конструкторы) {
    данные = конструкторы;
  }

  public static Конструкторы взять() {
    return Objects.requireNonNull(данные, "no model has been loaded");
  }

  public abstract Пояснение пояснение(Сообщение сообщение);

  public abstract Замечание замечание(Ошибка ошибка);

  public abstract Сохранение сохранение(Партия партия, Мир мир);

  /** The plan's worlds keep a journal. */
  public abstract Хроника хроника(Мир начало, План план);

  public abstract Распорядок распорядок(
      Supplier<List<Распорядок.Строка>> строки, Supplier<Optional<Распорядок.Резервы>> резервы);
}
