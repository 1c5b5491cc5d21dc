package avt.input;

import avt.document.ДоступКФайлам;
import avt.document.Источник;
import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.ВнешниеСообщения;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.reading.СборщикОшибок;
import avt.rules.Действие;
import avt.rules.Действительность;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a plan from JSON: a list of steps, a result with {@code plan}, or the output of {@code
 * compare}, whose first scenario is the winner. The file is streamed, and only the steps are kept.
 * A table or a typed list is handed to its own reader.
 */
public final class ЧтениеПлана {
  static final int ПРЕДЕЛ_ШАГОВ = 1_000_000;
  private static final int ПРЕДЕЛ_КЛЮЧЕЙ = 1000;
  private static final int ПРЕДЕЛ_ПРЕДУПРЕЖДЕНИЙ = 30;

  /** Numbers that say where a step stands, and never how large it is. */
  private static final Set<String> СПРАВОЧНЫЕ = Set.of("time", "end", "step");

  /** A file up to this size is also held as text, so that its places can show their lines. */
  private static final int БАЙТ_В_ПАМЯТИ = 4 << 20;

  private final String файл;
  private final @Nullable Источник источник;
  private final JsonParser поток;
  private final Map<String, String> действия = new LinkedHashMap<>();
  private final СборщикОшибок ошибки = new СборщикОшибок();
  private final Set<String> названные = new HashSet<>();
  private final Действительность игра;

  private ЧтениеПлана(
      Path файл, @Nullable Источник источник, JsonParser поток, Действительность игра) {
    this.файл = файл.toString();
    this.источник = источник;
    this.поток = поток;
    this.игра = игра;
    действия.put("wait", "wait");
    for (Действие действие : игра.действия()) {
      действия.put(действие.имя(), действие.имя());
    }
  }

  /** The steps in order; throws {@link Отказ} if the file holds no plan for this game. */
  public static List<ЗаписьШага> прочитать(ДоступКФайлам доступ, Path файл, Действительность игра) {
    return прочитать(доступ, файл, игра, false);
  }

  /** The same, where the file may also be a list of actions typed by hand. */
  public static List<ЗаписьШага> прочитатьСписок(
      ДоступКФайлам доступ, Path файл, Действительность игра) {
    return прочитать(доступ, файл, игра, true);
  }

  private static List<ЗаписьШага> прочитать(
      ДоступКФайлам доступ, Path файл, Действительность игра, boolean можноСписок) {
    var пределы =
        StreamReadConstraints.builder().maxNumberLength(10 * Операция.ПРЕДЕЛ_ЦИФР).build();
    var фабрика =
        JsonFactory.builder()
            .streamReadConstraints(пределы)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();
    try (var байты = доступ.открыть(файл)) {
      byte[] начало = байты.readNBytes(БАЙТ_В_ПАМЯТИ);
      Источник источник =
          начало.length < БАЙТ_В_ПАМЯТИ ? Источник.из(файл.toString(), начало) : null;
      var целиком = new SequenceInputStream(new ByteArrayInputStream(начало), байты);
      var таблица =
          ЧтениеТаблицыПлана.поШапке(
              источник != null ? источник.текст() : new String(начало, StandardCharsets.UTF_8),
              игра);
      if (таблица.isPresent()) {
        return источник != null
            ? таблица.get().прочитать(источник)
            : таблица.get().прочитать(файл, целиком);
      }
      if (можноСписок && источник != null && ЧтениеСписка.набран(источник)) {
        return new ЧтениеСписка(игра, new СборщикОшибок(), 0).прочитать(источник);
      }
      try (var поток =
          источник != null
              ? фабрика.createParser(РазметкаПлана.выправить(источник))
              : фабрика.createParser(целиком)) {
        return new ЧтениеПлана(файл, источник, поток, игра).план();
      }
    } catch (IOException ошибка) {
      throw Источник.неЧитается(файл, Место.целиком(файл.toString()), ошибка);
    }
  }

  private List<ЗаписьШага> план() throws IOException {
    try {
      JsonToken первый = поток.nextToken();
      Место начало = место();
      Optional<List<ЗаписьШага>> шаги = Optional.empty();
      if (первый == JsonToken.START_ARRAY) {
        шаги = Optional.of(шаги());
      } else if (первый == JsonToken.START_OBJECT) {
        шаги = результат(true);
      }
      if (шаги.isEmpty()) {
        throw new Отказ(начало, "input.plan.none");
      }
      if (поток.nextToken() != null) {
        throw new Отказ(место(), "input.plan.trailing");
      }
      ошибки.предъявить();
      return шаги.get();
    } catch (JsonProcessingException ошибка) {
      Место место =
          место(ошибка.getLocation() == null ? поток.currentLocation() : ошибка.getLocation());
      if (место.текст().startsWith("```")) {
        throw new Отказ(место, "document.fence");
      }
      throw ошибка instanceof JsonEOFException
          ? new Отказ(место, "input.plan.cut_short")
          : new Отказ(
              место,
              "input.plan.syntax",
              ВнешниеСообщения.разбора(
                  ошибка.getOriginalMessage()
                      .split(" \\(for |: enable |: was expecting \\(JSON", 2)[0]));
    }
  }

  private Optional<List<ЗаписьШага>> результат(boolean верхний) throws IOException {
    var ключи = new HashSet<String>();
    Optional<List<ЗаписьШага>> свой = Optional.empty();
    Optional<List<ЗаписьШага>> победителя = Optional.empty();
    while (поток.nextToken() == JsonToken.FIELD_NAME) {
      String ключ = ключ(ключи);
      JsonToken значение = поток.nextToken();
      if (ключ.equals("plan") && значение == JsonToken.START_ARRAY) {
        свой = Optional.of(шаги());
      } else if (верхний && ключ.equals("scenarios") && значение == JsonToken.START_ARRAY) {
        победителя = победитель();
      } else if (!верхний && ключ.equals("valid") && значение == JsonToken.VALUE_FALSE) {
        throw new Отказ(место(), "input.plan.no_winner");
      } else {
        поток.skipChildren();
      }
    }
    return свой.isPresent() ? свой : победителя;
  }

  private Optional<List<ЗаписьШага>> победитель() throws IOException {
    Optional<List<ЗаписьШага>> шаги = Optional.empty();
    for (boolean первый = true; поток.nextToken() != JsonToken.END_ARRAY; первый = false) {
      if (первый && поток.currentToken() == JsonToken.START_OBJECT) {
        шаги = результат(false);
      } else {
        поток.skipChildren();
      }
    }
    return шаги;
  }

  private List<ЗаписьШага> шаги() throws IOException {
    var шаги = new ArrayList<ЗаписьШага>();
    for (int номер = 1; поток.nextToken() != JsonToken.END_ARRAY; номер++) {
      if (номер > ПРЕДЕЛ_ШАГОВ) {
        throw new Отказ(место(), "input.plan.too_long", ПРЕДЕЛ_ШАГОВ);
      }
      шаги.add(шаг(номер));
    }
    return Collections.unmodifiableList(шаги);
  }

  private ЗаписьШага шаг(int номер) throws IOException {
    Место место = место();
    if (поток.currentToken() == JsonToken.VALUE_STRING) {
      return new ЧтениеСписка(игра, ошибки, номер - 1)
          .шаг(Типографика.просто(поток.getText()).strip(), место);
    }
    var ключи = new HashSet<String>();
    String действие = null;
    Дробь единиц = Дробь.ОДИН;
    boolean закрыта = false;
    var отлучки = new ArrayList<Дробь>();
    var числа = new LinkedHashMap<String, Место>();
    var предупреждения = new ArrayList<Ошибка>();
    if (поток.currentToken() == JsonToken.START_OBJECT) {
      while (поток.nextToken() == JsonToken.FIELD_NAME) {
        String ключ = ключ(ключи);
        JsonLocation где = поток.currentTokenLocation();
        boolean простое = поток.nextToken().isScalarValue();
        if (ключ.equals("action") && простое) {
          действие = действие();
        } else if (ключ.equals("units")) {
          единиц = единиц(номер);
        } else if (ключ.equals("offline")) {
          закрыта = отлучки(отлучки, номер);
        } else if (!ключ.equals("time")
            && Подсказка.ближайшее(ключ, List.of("units")).isPresent()) {
          // Ignored like any other field, it would silently mean one unit.
          ошибки.добавить(Подсказка.неизвестно(место, "input.unknown_key", ключ, List.of("units")));
        } else if (Подсказка.ближайшее(ключ, List.of("offline")).isPresent()) {
          if (впервые(ключ)) {
            предупреждения.addAll(
                Подсказка.неизвестно(место(где), "input.unknown_key", ключ, List.of("offline"))
                    .ошибки());
          }
        } else if (простое && !СПРАВОЧНЫЕ.contains(ключ) && сЦифры(поток.getText())) {
          числа.put(ключ, место(где));
        }
        поток.skipChildren();
      }
    }
    поток.skipChildren();
    if (действие == null) {
      ошибки.добавить(место, "input.plan.no_action", номер);
    }
    числа.forEach(
        (ключ, где) -> {
          if (!ключи.contains("units") && впервые(ключ)) {
            предупреждения.add(
                new Ошибка(
                    где, Сообщение.из("input.plan.not_units", Подсказка.цитата(ключ), номер)));
          }
        });
    return new ЗаписьШага(
        действие == null ? "" : действие,
        единиц,
        место,
        закрыта && отлучки.isEmpty() ? List.of(единиц) : отлучки,
        List.copyOf(предупреждения));
  }

  private static boolean сЦифры(String текст) {
    return !текст.isBlank() && Character.isDigit(текст.strip().charAt(0));
  }

  /** A field is warned of once, however many steps have it. */
  private boolean впервые(String ключ) {
    return названные.size() < ПРЕДЕЛ_ПРЕДУПРЕЖДЕНИЙ && названные.add(ключ);
  }

  /** Reads a list of ticks, or {@code true} for one absence, and says whether there is any. */
  private boolean отлучки(List<Дробь> куда, int номер) throws IOException {
    if (поток.currentToken() != JsonToken.START_ARRAY) {
      return поток.currentToken() == JsonToken.VALUE_TRUE;
    }
    while (поток.nextToken() != JsonToken.END_ARRAY) {
      if (куда.size() == ПРЕДЕЛ_ШАГОВ) {
        throw new Отказ(место(), "input.plan.too_long", ПРЕДЕЛ_ШАГОВ);
      }
      куда.add(
          поток.currentToken() == JsonToken.VALUE_NUMBER_INT
              ? Дробь.из(поток.getBigIntegerValue())
              : единиц(номер));
      поток.skipChildren();
    }
    return !куда.isEmpty();
  }

  /** The game's own string, so that a long plan holds each name once. */
  private String действие() throws IOException {
    String имя = Типографика.просто(поток.getText()).strip();
    if (!действия.containsKey(имя)) {
      ошибки.добавить(
          Подсказка.неизвестно(место(), "formula.unknown_action", имя, действия.keySet()));
    }
    return действия.getOrDefault(имя, имя);
  }

  private Дробь единиц(int номер) throws IOException {
    Дробь единиц = Дробь.НОЛЬ;
    String текст = Типографика.просто(поток.getText()).strip();
    if (текст.contains(".")) {
      Числа.проверитьТочку(текст, место());
    }
    if (текст.matches("[0-9]+,[0-9,]+")) {
      throw new Отказ(место(), "formula.decimal_comma");
    }
    if (поток.currentToken() == JsonToken.VALUE_NUMBER_INT) {
      единиц = Дробь.из(поток.getBigIntegerValue());
    } else if (поток.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
        || поток.currentToken() == JsonToken.VALUE_STRING) {
      единиц = Числа.прочитать(текст).orElse(Дробь.НОЛЬ);
    }
    if (!единиц.целая() || единиц.знак() <= 0) {
      ошибки.добавить(место(), "input.plan.bad_units", номер, Подсказка.цитата(текст));
    }
    return единиц;
  }

  /** The current key in lower case; refuses one that its object already has. */
  private String ключ(Set<String> прежние) throws IOException {
    String ключ = Типографика.просто(поток.currentName()).strip().toLowerCase(Locale.ROOT);
    if (!прежние.add(ключ)) {
      throw new Отказ(место(), "input.listed_twice", ключ);
    }
    if (прежние.size() > ПРЕДЕЛ_КЛЮЧЕЙ) {
      throw new Отказ(место(), "input.plan.too_many_keys", ПРЕДЕЛ_КЛЮЧЕЙ);
    }
    return ключ;
  }

  private Место место() {
    return место(поток.currentTokenLocation());
  }

  private Место место(JsonLocation где) {
    return источник != null
        ? источник.место((int) где.getCharOffset())
        : new Место(файл, где.getLineNr(), где.getColumnNr(), "");
  }
}
