package avt.document;

import avt.message.Место;
import avt.message.Отказ;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A mapping from text to nodes, in the file's order. */
public final class Карта implements Узел {
  /** One key with its value. */
  public record Поле(Скаляр ключ, Узел значение) {
    public String имя() {
      return ключ.текст();
    }

    public Место место() {
      return ключ.место();
    }
  }

  private final Место место;
  private final Map<String, Поле> поля = new LinkedHashMap<>();

  /** Of two fields with one key, the later takes the earlier's position. */
  public Карта(Место место, Collection<Поле> поля) {
    this.место = место;
    for (Поле поле : поля) {
      this.поля.put(поле.имя(), поле);
    }
  }

  @Override
  public Место место() {
    return место;
  }

  public List<Поле> поля() {
    return List.copyOf(поля.values());
  }

  public List<String> ключи() {
    return List.copyOf(поля.keySet());
  }

  public boolean есть(String ключ) {
    return поля.containsKey(ключ);
  }

  public Optional<Узел> найти(String ключ) {
    Поле поле = поля.get(ключ);
    return поле == null ? Optional.empty() : Optional.of(поле.значение());
  }

  /** This map merged into a base, key by key and at every depth. Lists and values replace. */
  public Карта поверх(Карта основа) {
    var слитые = new ArrayList<>(основа.поля.values());
    for (Поле поле : поля.values()) {
      Узел своё = поле.значение();
      if (основа.найти(поле.имя()).orElse(null) instanceof Карта прежнее
          && (своё instanceof Карта || своё.пуст())) {
        своё = своё.карта().поверх(прежнее);
      }
      слитые.add(new Поле(поле.ключ(), своё));
    }
    return new Карта(место, слитые);
  }

  /**
   * This map, where the one under a key has a given value for each of some names that it lacked.
   */
  public Карта сНедостающими(String ключ, List<Скаляр> имена, String значение) {
    if (имена.isEmpty()) {
      return this;
    }
    Карта прежняя = найти(ключ).map(Узел::карта).orElse(new Карта(место, List.of()));
    var свои = new ArrayList<>(прежняя.поля());
    имена.stream()
        .filter(имя -> !прежняя.есть(имя.текст()))
        .forEach(имя -> свои.add(new Поле(имя, имя.как(значение))));
    var все = new ArrayList<>(поля());
    все.add(new Поле(имена.get(0).как(ключ), new Карта(прежняя.место, свои)));
    return new Карта(место, все);
  }

  /** This map with its keys in lower case; refuses two that then coincide. */
  public Карта строчными() {
    return сКлючами(ключ -> ключ.contains(":") ? ключ : ключ.toLowerCase(Locale.ROOT));
  }

  /** This map with its keys respelt; refuses two that then coincide. */
  public Карта сКлючами(UnaryOperator<String> написание) {
    var новые = new LinkedHashMap<String, Поле>();
    for (Поле поле : поля.values()) {
      String имя = написание.apply(поле.имя());
      Поле первое =
          новые.put(
              имя, имя.equals(поле.имя()) ? поле : new Поле(поле.ключ().как(имя), поле.значение()));
      if (первое != null) {
        throw new Отказ(поле.место(), "document.duplicate", имя, первое.место().строка());
      }
    }
    return new Карта(место, новые.values());
  }

  /** This map with each field's value replaced. */
  public Карта сЗначениями(Function<Поле, Узел> замена) {
    return new Карта(
        место,
        поля.values().stream().map(поле -> new Поле(поле.ключ(), замена.apply(поле))).toList());
  }
}
