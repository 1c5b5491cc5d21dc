package avt.report.check;

import avt.document.ПотокДанных;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** A game as a file that loads again. */
public final class ЗаписьИгры {
  private ЗаписьИгры() {}

  /** YAML. */
  public static String текстом(Map<String, Object> дерево) {
    return new Dump(
            DumpSettings.builder()
                .setSchema(new FailsafeSchema())
                .setSplitLines(false)
                .setDereferenceAliases(true)
                .build())
        .dumpToString(дерево);
  }

  /** JSON, with what is a plain number as one. */
  public static void данными(Map<String, Object> дерево, Writer вывод) throws IOException {
    var поток = new ПотокДанных(вывод);
    поток.документ(
        () -> {
          for (var поле : дерево.entrySet()) {
            поток.поле(поле.getKey(), сЧислами(поле.getValue()));
          }
        });
  }

  private static Object сЧислами(Object узел) {
    if (узел instanceof Map<?, ?> карта) {
      return Maps.transformValues(карта, ЗаписьИгры::сЧислами);
    }
    if (узел instanceof List<?> список) {
      return Lists.transform(список, ЗаписьИгры::сЧислами);
    }
    return узел.toString().matches("-?(0|[1-9][0-9]*)(\\.[0-9]*[1-9])?")
        ? new BigDecimal(узел.toString())
        : узел;
  }
}
