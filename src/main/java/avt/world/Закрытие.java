package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.rules.Офлайн;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A world's breaks, and the terms of the one that it is in. While the game is closed the clock
 * ticks as usual, and each tick does the share of its work that {@code offline} pays for.
 *
 * @param оплаченоДо empty if all of the absence is paid for
 */
public record Закрытие(Отлучки отлучки, Optional<Дробь> оплаченоДо, Дробь отдача) {
  /** The terms of an absence that begins at a world. */
  static Закрытие из(Отлучки отлучки, Мир мир) {
    Офлайн правило = мир.игра().офлайн().orElseThrow();
    return new Закрытие(
        отлучки,
        правило.предел().map(предел -> мир.время().плюс(Сделка.неотрицательное(предел, мир))),
        ВремяОфлайн.отдача(правило, мир));
  }

  /** The terms for the ticks after a world. */
  Закрытие впереди(Мир мир, Дробь такт) {
    Отлучки свои = отлучки.наТакт(мир, мир.время().плюс(такт));
    return свои.закрыта() && свои.наГранице(мир)
        ? из(свои, мир)
        : new Закрытие(свои, оплаченоДо, отдача);
  }

  /** The periods of work in a tick of some length that starts at a time. */
  Дробь работа(Дробь время, Дробь такт) {
    return отлучки.закрыта()
        ? оплаченоДо
            .map(конец -> конец.минус(время).макс(Дробь.НОЛЬ).мин(такт))
            .orElse(такт)
            .умножить(отдача)
        : такт;
  }

  /** The ticks for which that work stays the same. */
  @Nullable Дробь длина(Участок участок) {
    return Бисекция.раньше(
        отлучки.тактов(участок),
        оплаченоДо
            .filter(конец -> отлучки.закрыта() && конец.больше(участок.мир().время()))
            .map(конец -> участок.тактовДоМомента(конец).макс(Дробь.ОДИН))
            .orElse(null));
  }

  Закрытие через(Дробь тактов) {
    return new Закрытие(отлучки.через(тактов), оплаченоДо, отдача);
  }

  /**
   * The ticks of each absence in a wait from a world, with the ticks for which the game is open as
   * negative numbers between them. Empty if it is never closed.
   */
  public static List<Дробь> отлучки(Мир откуда, Дробь тактов) {
    var все = new ArrayList<Дробь>();
    Мир мир = откуда;
    for (Дробь осталось = тактов; осталось.знак() > 0 && мир.закрытие().isPresent(); ) {
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = requireNonNull(участок.длина(осталось));
      if (все.isEmpty()
          || (участок.закрыт()
              ? мир.закрытие().orElseThrow().отлучки.наГранице(мир)
                  || все.get(все.size() - 1).знак() < 0
              : все.get(все.size() - 1).знак() > 0)) {
        все.add(Дробь.НОЛЬ);
      }
      Дробь было = все.get(все.size() - 1);
      все.set(все.size() - 1, участок.закрыт() ? было.плюс(длина) : было.минус(длина));
      осталось = осталось.минус(длина);
      мир = участок.через(длина);
    }
    return все.stream().anyMatch(длина -> длина.знак() > 0) ? все : List.of();
  }
}
