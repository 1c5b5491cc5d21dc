package avt.world;

import avt.formula.Дробь;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** When the game is closed, for a plan that takes breaks. Immutable. */
public sealed interface Отлучки {
  /** Whether the game is closed for the tick ahead. */
  boolean закрыта();

  /** Whether a new absence would begin at a world. */
  boolean наГранице(Мир мир);

  /** The ticks until the player next comes or goes; null if never. */
  @Nullable Дробь тактов(Участок участок);

  Отлучки через(Дробь тактов);

  /** Whether the game is closed for every tick. */
  default boolean сплошные() {
    return false;
  }

  /** The same, for a tick that ends at a time. */
  default Отлучки наТакт(Мир мир, Дробь конец) {
    return this;
  }

  /**
   * The game is closed from the end of each visit to the next.
   *
   * @param конецВизита if the player stays for the tick ahead, until when
   */
  record МеждуЗаходами(Заходы заходы, Optional<Дробь> конецВизита) implements Отлучки {
    public МеждуЗаходами(Заходы заходы) {
      this(заходы, Optional.empty());
    }

    @Override
    public boolean закрыта() {
      return конецВизита.isEmpty();
    }

    @Override
    public boolean сплошные() {
      return заходы.визит().ноль();
    }

    @Override
    public Отлучки наТакт(Мир мир, Дробь конец) {
      return сплошные()
          ? this
          : new МеждуЗаходами(
              заходы,
              Optional.ofNullable(заходы.конецВизита(конец)).filter(есть -> заходы.открыто(мир)));
    }

    @Override
    public boolean наГранице(Мир мир) {
      return заходы.открыто(мир);
    }

    @Override
    public @Nullable Дробь тактов(Участок участок) {
      return закрыта()
          ? заходы.тактовДоЗахода(участок, Дробь.ОДИН)
          : конецВизита
              .orElseThrow()
              .минус(участок.мир().время())
              .делитьВверх(участок.такт())
              .минус(Дробь.ОДИН);
    }

    @Override
    public Отлучки через(Дробь тактов) {
      return new МеждуЗаходами(заходы);
    }
  }

  /** Some ticks with the game open or closed. */
  record Промежуток(Дробь тактов, boolean закрыта) {}

  /** As a written plan says, so many ticks into one of its spans. After the last, it is open. */
  record ПоСписку(List<Промежуток> все, int номер, Дробь прошло) implements Отлучки {
    @Override
    public boolean закрыта() {
      return номер < все.size() && все.get(номер).закрыта();
    }

    @Override
    public boolean наГранице(Мир мир) {
      return прошло.ноль();
    }

    @Override
    public @Nullable Дробь тактов(Участок участок) {
      return номер < все.size() ? все.get(номер).тактов().минус(прошло) : null;
    }

    @Override
    public Отлучки через(Дробь тактов) {
      Дробь всего = прошло.плюс(тактов);
      return номер < все.size() && всего.equals(все.get(номер).тактов())
          ? new ПоСписку(все, номер + 1, Дробь.НОЛЬ)
          : new ПоСписку(все, номер, всего);
    }
  }
}
