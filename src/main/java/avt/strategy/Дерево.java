package avt.strategy;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;

/** Reads JSON as nested maps and lists of strings and small whole numbers. */
final class Дерево {
  private static final JsonFactory ФАБРИКА = new JsonFactory();

  private Дерево() {}

  static Object прочитать(byte[] байты) throws IOException {
    try (JsonParser поток = ФАБРИКА.createParser(байты)) {
      поток.nextToken();
      Object дерево = значение(поток);
      if (поток.nextToken() != null) {
        throw new IOException("text after the end");
      }
      return дерево;
    }
  }

  private static Object значение(JsonParser поток) throws IOException {
    if (поток.hasToken(JsonToken.START_OBJECT)) {
      var карта = new LinkedHashMap<String, Object>();
      for (String имя = поток.nextFieldName(); имя != null; имя = поток.nextFieldName()) {
        поток.nextToken();
        карта.put(имя, значение(поток));
      }
      return карта;
    }
    if (поток.hasToken(JsonToken.START_ARRAY)) {
      var список = new ArrayList<Object>();
      while (поток.nextToken() != JsonToken.END_ARRAY) {
        список.add(значение(поток));
      }
      return список;
    }
    return поток.hasToken(JsonToken.VALUE_NUMBER_INT)
        ? (Object) поток.getIntValue()
        : поток.getValueAsString("");
  }
}
