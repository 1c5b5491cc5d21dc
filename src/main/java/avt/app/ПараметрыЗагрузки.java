package avt.app;

import avt.document.ДоступКФайлам;
import com.google.common.collect.ImmutableMap;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Everything that a model is read from.
 *
 * @param замены new values for quantities and {@code define}s
 * @param сохранение a saved world to start from
 * @param началоЧасов stands in for the clock's {@code starts_at}
 */
public record ПараметрыЗагрузки(
    ДоступКФайлам доступ,
    Path файл,
    Map<String, String> замены,
    Optional<Path> сохранение,
    OptionalLong зерно,
    Optional<String> началоЧасов) {
  public ПараметрыЗагрузки {
    замены = ImmutableMap.copyOf(замены);
  }

  public ПараметрыЗагрузки сЗаменами(Map<String, String> новые) {
    var все = new LinkedHashMap<>(замены);
    все.putAll(новые);
    return new ПараметрыЗагрузки(доступ, файл, все, сохранение, зерно, началоЧасов);
  }

  public ПараметрыЗагрузки сСохранением(Path новое) {
    return new ПараметрыЗагрузки(доступ, файл, замены, Optional.of(новое), зерно, началоЧасов);
  }

  public ПараметрыЗагрузки сЗерном(long новое) {
    return new ПараметрыЗагрузки(
        доступ, файл, замены, сохранение, OptionalLong.of(новое), началоЧасов);
  }

  public ПараметрыЗагрузки сНачаломЧасов(String новое) {
    return new ПараметрыЗагрузки(доступ, файл, замены, сохранение, зерно, Optional.of(новое));
  }
}
