package avt.mechanics.events;

import avt.formula.Дробь;
import avt.world.Мир;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the rest of avt may read of a world's events. It shows no future draw. */
public final class Осмотр {
  /**
   * Applications of one modifier that are alike in every way.
   *
   * @param суммы what each adds, by total
   * @param действует whether the modifier's {@code requires} holds
   */
  public record Наложенный(
      String имя,
      Optional<String> место,
      long штук,
      Map<String, Дробь> суммы,
      Optional<Дробь> конец,
      boolean действует) {}

  /** A choice that waits for an answer. */
  public record Вопрос(
      String событие,
      Optional<String> место,
      List<String> варианты,
      Optional<Дробь> срок,
      Optional<String> поУмолчанию) {}

  private final Свод свод;
  private final Календарь календарь;
  private final Мир мир;

  private Осмотр(События механика, Мир мир) {
    свод = механика.свод;
    календарь = мир.доля(механика);
    this.мир = мир;
  }

  /** Empty if the game goes without this mechanic. */
  public static Optional<Осмотр> из(Мир мир) {
    return мир.механики().stream()
        .filter(События.class::isInstance)
        .findFirst()
        .map(механика -> new Осмотр((События) механика, мир));
  }

  public List<Наложенный> наложенные() {
    return календарь.экземпляры().stream().map(this::наложенный).toList();
  }

  private Наложенный наложенный(Календарь.Экземпляр экземпляр) {
    Модификатор модификатор = свод.модификаторы().get(экземпляр.модификатор());
    return new Наложенный(
        модификатор.адрес().имя(),
        модификатор.адрес().место(),
        экземпляр.штук(),
        модификатор.поИтогам(экземпляр.суммы()),
        экземпляр.конец(),
        модификатор.условие().map(условие -> условие.верна(мир)).orElse(true));
  }

  /** The oldest first. */
  public List<Вопрос> вопросы() {
    return календарь.выборы().stream().map(this::вопрос).toList();
  }

  private Вопрос вопрос(Календарь.Открытый открытый) {
    Событие событие = свод.события().get(открытый.событие());
    List<String> варианты = событие.варианты().stream().map(Событие.Вариант::имя).toList();
    return new Вопрос(
        событие.адрес().имя(),
        событие.адрес().место(),
        варианты,
        открытый.срок(),
        событие.выбор().orElseThrow().поУмолчанию().stream().mapToObj(варианты::get).findFirst());
  }
}
