package avt.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes all of avt's JSON: results, saves and the cache. Numbers are written in full. */
public final class ПотокДанных {
  /** Writes a part of the document. */
  public interface Запись {
    void записать() throws IOException;
  }

  /** Writes the fields of one object of a list. */
  public interface Поля<Т> {
    void записать(Т элемент) throws IOException;
  }

  private static final JsonFactory ФАБРИКА = new JsonFactory();

  private final JsonGenerator поток;
  private final UnaryOperator<Object> замена;

  /** An indented stream whose text is safe to print. */
  public ПотокДанных(Writer вывод) throws IOException {
    this(сОтступами(вывод).setCharacterEscapes(new Экранирование()), UnaryOperator.identity());
  }

  private ПотокДанных(JsonGenerator поток, UnaryOperator<Object> замена) {
    this.поток = поток;
    this.замена = замена;
  }

  /** A tree as an indented file. Each of its values is first put through {@code замена}. */
  public static String текст(Object дерево, UnaryOperator<Object> замена) {
    var текст = new StringWriter();
    try (var поток = сОтступами(текст)) {
      new ПотокДанных(поток, замена).значение(дерево);
    } catch (IOException ошибка) {
      throw new UncheckedIOException(ошибка);
    }
    return текст + "\n";
  }

  /** A tree in UTF-8, in Jackson's own layout or with no spaces. Stored checksums rest on it. */
  public static byte[] байты(Object дерево, boolean сПробелами) throws IOException {
    var байты = new ByteArrayOutputStream();
    try (var поток = ФАБРИКА.createGenerator(байты)) {
      new ПотокДанных(
              сПробелами ? поток.useDefaultPrettyPrinter() : поток, UnaryOperator.identity())
          .значение(дерево);
    }
    return байты.toByteArray();
  }

  private static JsonGenerator сОтступами(Writer вывод) throws IOException {
    var отступ = new DefaultIndenter("  ", "\n");
    var разделители =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    return ФАБРИКА
        .createGenerator(вывод)
        .setPrettyPrinter(
            new DefaultPrettyPrinter(разделители)
                .withObjectIndenter(отступ)
                .withArrayIndenter(отступ));
  }

  /** Writes the document's one object. */
  public void документ(Запись поля) throws IOException {
    объект(поля);
    поток.writeRaw('\n');
    поток.flush();
  }

  public void объект(String имя, Запись поля) throws IOException {
    поток.writeFieldName(имя);
    объект(поля);
  }

  private void объект(Запись поля) throws IOException {
    поток.writeStartObject();
    поля.записать();
    поток.writeEndObject();
  }

  public <Т> void объекты(String имя, List<Т> элементы, Поля<Т> поля) throws IOException {
    поток.writeArrayFieldStart(имя);
    for (Т элемент : элементы) {
      объект(() -> поля.записать(элемент));
    }
    поток.writeEndArray();
  }

  /** A field that holds text, a number or a boolean, or an optional, a list or a map of those. */
  public void поле(String имя, @Nullable Object значение) throws IOException {
    поток.writeFieldName(имя);
    значение(значение);
  }

  private void значение(@Nullable Object исходное) throws IOException {
    Object значение = исходное == null ? null : замена.apply(исходное);
    if (значение instanceof Optional<?> возможное) {
      значение(возможное.orElse(null));
    } else if (значение instanceof BigDecimal число) {
      поток.writeNumber((число.scale() > 0 ? число.stripTrailingZeros() : число).toPlainString());
    } else if (значение instanceof List<?> список) {
      поток.writeStartArray();
      for (Object элемент : список) {
        значение(элемент);
      }
      поток.writeEndArray();
    } else if (значение instanceof Map<?, ?> словарь) {
      объект(
          () -> {
            for (var пара : словарь.entrySet()) {
              поле(String.valueOf(пара.getKey()), пара.getValue());
            }
          });
    } else {
      поток.writeObject(значение);
    }
  }

  /** JSON itself lets DEL, the C1 controls and the direction overrides through. */
  private static final class Экранирование extends CharacterEscapes {
    @Override
    public int[] getEscapeCodesForAscii() {
      int[] коды = standardAsciiEscapesForJSON();
      коды[0x7F] = ESCAPE_STANDARD;
      return коды;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int знак) {
      return УправляющиеЗнаки.управляющий(знак)
          ? new SerializedString(УправляющиеЗнаки.код(знак))
          : null;
    }
  }
}
