package avt.report.kit;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Streams indented JSON whose numbers are written in full and whose text is safe to print. */
public final class ПотокДанных {
  /** Writes a part of the document. */
  public interface Запись {
    void записать() throws IOException;
  }

  /** Writes the fields of one object of a list. */
  public interface Поля<Т> {
    void записать(Т элемент) throws IOException;
  }

  private final JsonGenerator поток;

  public ПотокДанных(Writer вывод) throws IOException {
    var отступ = new DefaultIndenter("  ", "\n");
    var разделители =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    поток =
        new JsonFactory()
            .createGenerator(вывод)
            .setCharacterEscapes(new Экранирование())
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

  private void значение(@Nullable Object значение) throws IOException {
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
      return Терминал.управляющий(знак) ? new SerializedString(Терминал.код(знак)) : null;
    }
  }
}
