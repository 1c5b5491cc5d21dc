package avt.mechanics.events;

import avt.formula.Дробь;
import avt.world.Мир;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the rest of avt may read of a world's events. It shows no future draw. */
public final class ОсмотрСобытий {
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

  private final ПравилаСобытий правила;
  private final Календарь календарь;
  private final Мир мир;

  private ОсмотрСобытий(МеханикаСобытий механика, Мир мир) {
    правила = механика.правила;
    календарь = мир.доля(механика);
    this.мир = мир;
  }

  /** Empty if the game goes without this mechanic. */
  public static Optional<ОсмотрСобытий> из(Мир мир) {
    return мир.механики().stream()
        .filter(МеханикаСобытий.class::isInstance)
        .findFirst()
        .map(механика -> new ОсмотрСобытий((МеханикаСобытий) механика, мир));
  }

  public List<Наложенный> наложенные() {
    return календарь.экземпляры().stream().map(this::наложенный).toList();
  }

  private Наложенный наложенный(Календарь.Экземпляр экземпляр) {
    Модификатор модификатор = правила.модификаторы().get(экземпляр.модификатор());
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
    Событие событие = правила.события().get(открытый.событие());
    List<String> варианты = событие.варианты().stream().map(Событие.Вариант::имя).toList();
    return new Вопрос(
        событие.адрес().имя(),
        событие.адрес().место(),
        варианты,
        открытый.срок(),
        событие.выбор().orElseThrow().поУмолчанию().stream().mapToObj(варианты::get).findFirst());
  }
}
