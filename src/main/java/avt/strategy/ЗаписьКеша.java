package avt.strategy;

import avt.document.ПотокДанных;
import avt.message.Сообщение;
import avt.tactics.cache.Опыт;
import avt.tactics.ranking.Вывод;
import avt.tactics.ranking.Приговор;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cache file's format: JSON, with a checksum of the verdicts that it holds. */
final class ЗаписьКеша {
  private static final int ФОРМАТ = 1;

  /** The file was written by a later release. */
  static final class ИзБудущего extends RuntimeException {}

  private ЗаписьКеша() {}

  static byte[] записать(Map<String, Знания> всё) throws IOException {
    Map<String, Object> исследования = Maps.transformValues(всё, ЗаписьКеша::дерево);
    return ПотокДанных.байты(
        ImmutableMap.of(
            "kind",
            "cache",
            "format",
            ФОРМАТ,
            "checksum",
            сумма(исследования),
            "studies",
            исследования),
        true);
  }

  /** Empty if the bytes are not a whole cache. */
  static Optional<Map<String, Знания>> прочитать(byte[] байты) {
    try {
      Map<String, Object> корень = карта(Дерево.прочитать(байты), поле -> поле);
      if ("cache".equals(корень.get("kind"))
          && корень.get("format") instanceof Integer формат
          && формат > ФОРМАТ) {
        throw new ИзБудущего();
      }
      Object исследования = поле(корень, "studies");
      return сумма(исследования).equals(корень.get("checksum"))
          ? Optional.of(карта(исследования, ЗаписьКеша::знания))
          : Optional.empty();
    } catch (IOException | IllegalArgumentException | ClassCastException сбой) {
      return Optional.empty();
    }
  }

  private static String сумма(Object исследования) throws IOException {
    return Hashing.sha256().hashBytes(ПотокДанных.байты(исследования, false)).toString();
  }

  private static Object дерево(Знания знания) {
    return ImmutableMap.of(
        "strategies",
            Maps.transformValues(
                знания.стратегии(),
                стратегия ->
                    ImmutableMap.of(
                        "winner",
                        стратегия.победитель(),
                        "verdicts",
                        Maps.transformValues(стратегия.приговоры(), ЗаписьКеша::код))),
        "tactics",
            Maps.transformValues(
                знания.тактики(),
                опыт ->
                    ImmutableMap.of(
                        "world",
                        опыт.мир(),
                        "answers",
                        опыт.ответы(),
                        "verdicts",
                        опыт.выводы().stream()
                            .map(
                                вывод ->
                                    ImmutableMap.of(
                                        "name",
                                        аргументДеревом(вывод.гипотеза()),
                                        "verdict",
                                        код(вывод.приговор())))
                            .toList())));
  }

  private static Знания знания(Object дерево) {
    return new Знания(
        карта(
            поле(дерево, "strategies"),
            стратегия ->
                new Знания.Стратегия(
                    (String) поле(стратегия, "winner"),
                    карта(поле(стратегия, "verdicts"), ЗаписьКеша::приговор))),
        карта(
            поле(дерево, "tactics"),
            опыт ->
                new Опыт(
                    карта(поле(опыт, "answers"), Integer.class::cast),
                    список(
                        поле(опыт, "verdicts"),
                        вывод ->
                            new Вывод(
                                (Сообщение) аргумент(поле(вывод, "name")),
                                приговор(поле(вывод, "verdict")))),
                    ((Map<?, ?>) опыт).get("world") instanceof String мир ? мир : "")));
  }

  private static Object аргументДеревом(Object аргумент) {
    if (аргумент instanceof Сообщение сообщение) {
      return ImmutableMap.of(
          "key", сообщение.ключ(), "with", аргументДеревом(сообщение.аргументы()));
    }
    return аргумент instanceof List<?>
        ? список(аргумент, ЗаписьКеша::аргументДеревом)
        : аргумент.toString();
  }

  private static Object аргумент(Object дерево) {
    if (дерево instanceof Map<?, ?>) {
      return new Сообщение(
          (String) поле(дерево, "key"), список(поле(дерево, "with"), ЗаписьКеша::аргумент));
    }
    return дерево instanceof List<?> ? список(дерево, ЗаписьКеша::аргумент) : дерево;
  }

  private static String код(Приговор приговор) {
    return switch (приговор) {
      case ВЕРНА -> "right";
      case НЕВЕРНА -> "wrong";
      case НИЧЬЯ -> "tie";
      case НЕ_ВАЖНА -> "moot";
    };
  }

  private static Приговор приговор(Object код) {
    return Stream.of(Приговор.values())
        .filter(приговор -> код(приговор).equals(код))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }

  private static Object поле(Object карта, String имя) {
    Object значение = ((Map<?, ?>) карта).get(имя);
    if (значение == null) {
      throw new IllegalArgumentException(имя);
    }
    return значение;
  }

  private static <Т> Map<String, Т> карта(Object дерево, Function<Object, Т> чтение) {
    var карта = new LinkedHashMap<String, Т>();
    ((Map<?, ?>) дерево)
        .forEach((имя, значение) -> карта.put((String) имя, чтение.apply(значение)));
    return карта;
  }

  private static <Т> List<Т> список(Object дерево, Function<Object, Т> чтение) {
    return ((List<?>) дерево).stream().map(чтение).toList();
  }
}
