package avt.input;

import avt.document.Документ;
import avt.document.ДоступКФайлам;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.rules.Величина;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Warns of names that may be misspelt: a quantity that nothing mentions, a label for nothing, and a
 * {@code define} that just misses one in another file. Any mention counts as a use, so a warning
 * may be missed but a name in use is never blamed. The files are read again, for their places.
 */
public final class ЛишниеИмена {
  private static final int ПРЕДЕЛ = 30;
  private static final Pattern СЛОВО = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]++");

  private static final Pattern ТАБЛИЦА = Pattern.compile("(?i)\\.(csv|tsv|xls[xm])$");

  private final Set<String> упомянутые = new HashSet<>();
  private final Map<String, Место> величины = new LinkedHashMap<>();
  private final Map<String, Место> определения = new LinkedHashMap<>();
  private final Map<String, Место> надписи = new LinkedHashMap<>();
  private final List<Ошибка> найдено = new ArrayList<>();

  private ЛишниеИмена() {}

  public static List<Ошибка> найти(ДоступКФайлам доступ, Содержимое содержимое) {
    // A pipe cannot be read twice.
    if (!содержимое.файлы().stream().allMatch(Files::isRegularFile)) {
      return List.of();
    }
    var имена = new ЛишниеИмена();
    содержимое.файлы().stream()
        .filter(файл -> !ТАБЛИЦА.matcher(файл.toString()).find())
        .forEach(файл -> документ(доступ, файл).ifPresent(имена::собрать));
    имена.собрать(содержимое.игра());
    имена.проверитьВеличины(содержимое.игра());
    имена.проверитьОпределения();
    имена.проверитьНадписи(содержимое.игра());
    return имена.найдено;
  }

  private static Optional<Карта> документ(ДоступКФайлам доступ, Path файл) {
    try {
      Узел корень = Документ.прочитать(доступ, файл, Место.целиком(файл.toString()), повторы -> {});
      return корень instanceof Карта карта ? Optional.of(карта) : Optional.empty();
    } catch (Отказ неДокумент) {
      return Optional.empty();
    }
  }

  private void собрать(Карта файл) {
    for (Карта.Поле раздел : файл.поля()) {
      Узел узел = раздел.значение();
      switch (раздел.имя().toLowerCase(Locale.ROOT)) {
        case "start" -> объявить(узел, величины).forEach(this::упомянуть);
        case "define" -> объявить(узел, определения).forEach(this::упомянуть);
        case "labels" -> объявить(узел, надписи);
        case "game" -> {
          if (узел instanceof Карта игра) {
            собрать(игра);
          }
        }
        case "title", "extends" -> {}
        default -> упомянуть(узел);
      }
    }
  }

  /** Templates make names that no file spells out. */
  private void собрать(Действительность игра) {
    Отпечаток.игры(игра)
        .forEach(
            (путь, текст) -> {
              if (!путь.startsWith("start.")) {
                упомянуть(путь + " " + текст);
              }
            });
    for (var механика : игра.дополнения().механики()) {
      механика.перечни().values().forEach(перечень -> перечень.forEach(this::упомянуть));
      механика.подписываемые().forEach(this::упомянуть);
    }
  }

  /** Notes where a section's names stand, and returns their values. */
  private static List<Узел> объявить(Узел раздел, Map<String, Место> места) {
    List<Карта.Поле> поля = раздел instanceof Карта карта ? карта.поля() : List.of();
    поля.forEach(поле -> места.putIfAbsent(поле.имя(), поле.место()));
    return поля.stream().map(Карта.Поле::значение).toList();
  }

  private void упомянуть(Узел узел) {
    if (узел instanceof Скаляр скаляр) {
      упомянуть(скаляр.текст());
    } else if (узел instanceof Карта карта) {
      for (Карта.Поле поле : карта.поля()) {
        упомянуть(поле.имя());
        упомянуть(поле.значение());
      }
    } else {
      узел.элементы().forEach(this::упомянуть);
    }
  }

  private void упомянуть(String текст) {
    упомянутые.add(текст);
    СЛОВО.matcher(текст).results().forEach(слово -> упомянутые.add(слово.group()));
  }

  private void проверитьВеличины(Действительность игра) {
    List<String> нужные =
        игра.величины().stream().map(Величина::имя).filter(упомянутые::contains).toList();
    величины.forEach(
        (имя, место) -> {
          if (!упомянутые.contains(имя)) {
            предупредить(место, "input.unused_quantity", имя, нужные);
          }
        });
  }

  /** An unused one may be kept for a study or a flag, so only a likely override is suspect. */
  private void проверитьОпределения() {
    Map<String, Место> нужные = Maps.filterKeys(определения, упомянутые::contains);
    if (определения.values().stream().map(Место::файл).distinct().count() < 2) {
      return;
    }
    определения.forEach(
        (имя, место) -> {
          if (!упомянутые.contains(имя)) {
            Set<String> чужие =
                Maps.filterValues(нужные, где -> !где.файл().equals(место.файл())).keySet();
            if (Подсказка.ближайшее(имя, чужие).isPresent()) {
              предупредить(место, "input.unused_define", имя, чужие);
            }
          }
        });
  }

  private void проверитьНадписи(Действительность игра) {
    var имена = new LinkedHashSet<>(игра.определения().keySet());
    игра.величины().forEach(величина -> имена.add(величина.имя()));
    игра.действия().forEach(действие -> имена.add(действие.имя()));
    игра.индикаторы().forEach(индикатор -> имена.add(индикатор.имя()));
    игра.дополнения().механики().forEach(механика -> имена.addAll(механика.подписываемые()));
    надписи.forEach(
        (имя, место) -> {
          if (!имена.contains(имя) && !упомянутые.contains(имя)) {
            предупредить(место, "input.unused_label", имя, имена);
          }
        });
  }

  private void предупредить(Место место, String ключ, String имя, Collection<String> известные) {
    if (найдено.size() < ПРЕДЕЛ) {
      var причина = Сообщение.из(ключ, Подсказка.цитата(имя));
      var совет =
          Подсказка.ближайшее(имя, известные)
              .map(похожее -> Сообщение.из("formula.did_you_mean", похожее));
      найдено.add(new Ошибка(место, причина, совет.or(причина::совет)));
    }
  }
}
