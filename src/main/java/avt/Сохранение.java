package avt;

import avt.app.Партия;
import avt.input.ЗаписьСохранения;
import avt.input.ЧтениеСохранения;
import avt.world.Мир;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A whole world, from which {@link Модель#сСохранением} goes on exactly. Immutable. */
public final class Сохранение {
  private final Партия партия;
  private final Мир мир;

  Сохранение(Партия партия, Мир мир) {
    this.партия = партия;
    this.мир = мир;
  }

  /** Whether a file holds a save, of any game. It need not be one that loads. */
  public static boolean лежитВ(Path файл) {
    return ЧтениеСохранения.этоСохранение(файл);
  }

  /** The text of a save file: JSON, to be written as UTF-8. */
  public String текст() {
    return Модель.сОтказом(
        () -> ЗаписьСохранения.текст(мир, партия.содержимое().правила(), партия.режим()));
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Сохранение другое && текст().equals(другое.текст());
  }

  @Override
  public int hashCode() {
    return мир.время().hashCode();
  }
}
