package avt.world;

import avt.formula.Дробь;
import java.util.List;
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

  /** The game is closed from each check-in to the next. */
  record МеждуЗаходами(Заходы заходы) implements Отлучки {
    @Override
    public boolean закрыта() {
      return true;
    }

    @Override
    public boolean наГранице(Мир мир) {
      return заходы.открыто(мир);
    }

    @Override
    public @Nullable Дробь тактов(Участок участок) {
      return заходы.тактовДоЗахода(участок, Дробь.ОДИН);
    }

    @Override
    public Отлучки через(Дробь тактов) {
      return this;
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
