package avt.web;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** A JSON object that the page sent. A missing field reads as empty. */
record Поля(Map<?, ?> значения) {
  static Поля из(@Nullable Object значение) {
    if (Objects.requireNonNullElse(значение, Map.of()) instanceof Map<?, ?> карта) {
      return new Поля(карта);
    }
    throw неПонято();
  }

  static ОтказСервера неПонято() {
    return new ОтказСервера(HttpStatus.BAD_REQUEST_400, "serve.bad_request");
  }

  String текст(String имя) {
    if (Objects.requireNonNullElse(значения.get(имя), "") instanceof String текст) {
      return текст;
    }
    throw неПонято();
  }

  /** What was typed in a form's field, unless that is blank. */
  Optional<String> введено(String имя) {
    return Optional.of(текст(имя).strip()).filter(текст -> !текст.isEmpty());
  }

  boolean есть(String имя) {
    return значения.get(имя) != null;
  }

  Поля объект(String имя) {
    return из(значения.get(имя));
  }

  List<Поля> объекты(String имя) {
    Object значение = Objects.requireNonNullElse(значения.get(имя), List.of());
    if (значение instanceof List<?> список) {
      return список.stream().map(Поля::из).toList();
    }
    throw неПонято();
  }

  /** The whole object, whose values are strings. */
  Map<String, String> тексты() {
    var тексты = new LinkedHashMap<String, String>();
    значения.keySet().forEach(имя -> тексты.put(имя.toString(), текст(имя.toString())));
    return тексты;
  }
}
