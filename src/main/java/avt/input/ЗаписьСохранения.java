package avt.input;

import avt.document.Документ;
import avt.document.Источник;
import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.Снимок;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Writes a world as JSON, in the form that {@link ЧтениеСохранения} reads. */
public final class ЗаписьСохранения {
  private final JsonGenerator поток;
  private final Действительность игра;

  private ЗаписьСохранения(JsonGenerator поток, Действительность игра) {
    this.поток = поток;
    this.игра = игра;
  }

  /** The file's text. {@code правила} is the game without a study's own {@code define}s. */
  public static String текст(Мир мир, Действительность правила, Режим режим) {
    var текст = new StringWriter();
    var отступ = new DefaultIndenter("  ", "\n");
    var разделители =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("")
            .withObjectEmptySeparator("");
    try (var поток = new JsonFactory().createGenerator(текст)) {
      поток.setPrettyPrinter(
          new DefaultPrettyPrinter(разделители)
              .withObjectIndenter(отступ)
              .withArrayIndenter(отступ));
      new ЗаписьСохранения(поток, правила).записать(Снимок.из(мир), мир.доли(), режим);
    } catch (IOException ошибка) {
      throw new UncheckedIOException(ошибка);
    }
    String готовый = текст + "\n";
    try {
      Документ.разобрать(new Источник("--save", готовый));
    } catch (Отказ нечитаем) {
      // A save that could not be loaded is worse than none.
      throw new Отказ(
          Место.целиком("--save"), "save.unreadable", нечитаем.ошибки().get(0).причина());
    }
    return готовый;
  }

  private void записать(Снимок снимок, Map<String, Object> доли, Режим режим) throws IOException {
    поток.writeStartObject();
    поток.writeStringField("kind", "save");
    поток.writeNumberField("format", ЧтениеСохранения.ФОРМАТ);
    число("time", снимок.время());
    числа("state", снимок.величины(), игра::имя, true);
    числа("remainders", снимок.остатки(), игра::имя, false);
    числа("counts", снимок.счёт(), номер -> игра.действия().get(номер).имя(), false);
    заказы(снимок.заказы());
    if (!доли.isEmpty()) {
      поток.writeFieldName("mechanics");
      дерево(доли);
    }
    поток.writeNumberField("seed", режим.зерно());
    if (режим.началоЧасов().isPresent()) {
      поток.writeStringField("starts_at", режим.началоЧасов().get());
    }
    тексты("set", режим.определения());
    тексты("rules", Отпечаток.игры(игра));
    поток.writeEndObject();
  }

  private void заказы(List<Заказ> заказы) throws IOException {
    поток.writeArrayFieldStart("under_way");
    for (Заказ заказ : заказы) {
      поток.writeStartObject();
      поток.writeStringField("action", заказ.действие().имя());
      число("due", заказ.срок());
      суммы("gain", заказ.даёт());
      суммы("uses", заказ.занято());
      поток.writeEndObject();
    }
    поток.writeEndArray();
  }

  private void числа(String ключ, List<Дробь> числа, IntFunction<String> имя, boolean сНулями)
      throws IOException {
    поток.writeObjectFieldStart(ключ);
    for (int и = 0; и < числа.size(); и++) {
      if (сНулями || !числа.get(и).ноль()) {
        число(имя.apply(и), числа.get(и));
      }
    }
    поток.writeEndObject();
  }

  private void суммы(String ключ, Map<Integer, Дробь> суммы) throws IOException {
    поток.writeObjectFieldStart(ключ);
    for (var сумма : суммы.entrySet()) {
      число(игра.имя(сумма.getKey()), сумма.getValue());
    }
    поток.writeEndObject();
  }

  private void тексты(String ключ, Map<String, String> тексты) throws IOException {
    поток.writeObjectFieldStart(ключ);
    for (var пара : тексты.entrySet()) {
      поток.writeStringField(пара.getKey(), пара.getValue());
    }
    поток.writeEndObject();
  }

  private void число(String ключ, Дробь число) throws IOException {
    поток.writeFieldName(ключ);
    дерево(число);
  }

  private void дерево(Object узел) throws IOException {
    if (узел instanceof Map<?, ?> карта) {
      поток.writeStartObject();
      for (var поле : карта.entrySet()) {
        поток.writeFieldName(поле.getKey().toString());
        дерево(поле.getValue());
      }
      поток.writeEndObject();
    } else if (узел instanceof List<?> список) {
      поток.writeStartArray();
      for (Object элемент : список) {
        дерево(элемент);
      }
      поток.writeEndArray();
    } else if (узел instanceof Дробь число && число.целая()) {
      поток.writeNumber(число.числитель());
    } else {
      поток.writeString(узел.toString());
    }
  }
}
