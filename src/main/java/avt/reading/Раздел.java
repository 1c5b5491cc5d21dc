package avt.reading;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.rules.Сумма;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A map with a fixed set of keys. A mistake under one key is noted, and the others are still read.
 */
public final class Раздел {
  private final Карта карта;
  private final СборщикОшибок ошибки;

  /** Known keys that a misspelt one was taken for: they are not reported as missing as well. */
  private final Set<Object> подсказанные = new HashSet<>();

  public Раздел(Узел узел, List<String> ключи, СборщикОшибок ошибки) {
    карта = узел.карта().сКлючами(ключ -> Написание.среди(ключ, ключи));
    this.ошибки = ошибки;
    for (Карта.Поле поле : карта.поля()) {
      if (ключи.contains(поле.имя())) {
        continue;
      }
      if (слиплось(поле)) {
        ошибки.добавить(поле.место(), "input.no_space", Подсказка.цитата(поле.имя()));
        подсказанные.add(поле.имя().substring(0, поле.имя().indexOf(':')));
      } else {
        Отказ отказ = Подсказка.неизвестно(поле.место(), "input.unknown_key", поле.имя(), ключи);
        отказ.ошибки().get(0).совет().ifPresent(совет -> подсказанные.addAll(совет.аргументы()));
        ошибки.добавить(отказ);
      }
    }
  }

  /** Whether it is {@code key:value} with no space, which YAML reads as a key alone. */
  public static boolean слиплось(Карта.Поле поле) {
    return поле.значение().пуст() && поле.имя().contains(":");
  }

  public Место место() {
    return карта.место();
  }

  public boolean есть(String ключ) {
    return карта.есть(ключ);
  }

  public <Т> Optional<Т> можно(String ключ, Function<Узел, Т> чтение) {
    try {
      return карта.найти(ключ).map(чтение);
    } catch (Отказ отказ) {
      ошибки.добавить(отказ);
      return Optional.empty();
    }
  }

  /** As {@link #можно}, but a missing key is a mistake, worded under {@code input.missing.KEY}. */
  public <Т> Optional<Т> нужно(String ключ, Function<Узел, Т> чтение) {
    if (забыт(ключ)) {
      ошибки.добавить(место(), "input.missing." + ключ);
    }
    return можно(ключ, чтение);
  }

  /** A key that is {@code true} or {@code false}; false if it is missing. */
  public boolean флаг(String ключ) {
    return можно(ключ, Раздел::да).orElse(false);
  }

  private static boolean да(Узел узел) {
    String слово = узел.скаляр().текст().toLowerCase(Locale.ROOT);
    if (!List.of("true", "false").contains(слово)) {
      throw new Отказ(узел.место(), "input.not_boolean", Подсказка.цитата(узел.скаляр().текст()));
    }
    return слово.equals("true");
  }

  /** The one of these keys that is present. None, or several, is a mistake. */
  public Optional<String> одинИз(String... ключи) {
    var данные = new ArrayList<>(List.of(ключи));
    данные.retainAll(карта.ключи());
    if (данные.size() > 1) {
      ошибки.добавить(место(), "input.several_of", данные);
    } else if (данные.isEmpty() && Collections.disjoint(подсказанные, List.of(ключи))) {
      ошибки.добавить(место(), "input.none_of", List.of(ключи));
    }
    return данные.size() == 1 ? Optional.of(данные.get(0)) : Optional.empty();
  }

  /** Notes a key that has no meaning without another. */
  public void толькоС(String ключ, String главный) {
    if (есть(ключ) && !есть(главный) && !подсказанные.contains(главный)) {
      ошибки.добавить(карта.найти(ключ).orElseThrow().место(), "input.only_with", ключ, главный);
    }
  }

  /** The fields of an optional map whose keys are the user's own names. */
  public List<Карта.Поле> поля(String ключ) {
    return можно(ключ, узел -> узел.карта().поля()).orElse(List.of());
  }

  /** The fields of an optional map whose keys refer to known names, in any letter case. */
  public List<Карта.Поле> поля(String ключ, Collection<String> имена) {
    return можно(ключ, узел -> узел.карта().сКлючами(имя -> Написание.среди(имя, имена)).поля())
        .orElse(List.of());
  }

  /**
   * The amounts under a key such as {@code cost}: quantities, with formulas that are not negative.
   */
  public List<Сумма> суммы(String ключ, ЧтениеФормул формулы) {
    return ошибки.каждый(
        поля(ключ, формулы.область().именаВеличин()),
        поле -> new Сумма(формулы.величина(поле), формулы.неотрицательная(поле.значение(), ключ)));
  }

  /** The items of an optional list. */
  public <Т> List<Т> список(String ключ, Function<Узел, Т> чтение) {
    return ошибки.каждый(можно(ключ, Узел::элементы).orElse(List.of()), чтение);
  }

  /** Whether a key is missing, and no misspelt one was taken for it. */
  public boolean забыт(String ключ) {
    return !есть(ключ) && !подсказанные.contains(ключ);
  }
}
