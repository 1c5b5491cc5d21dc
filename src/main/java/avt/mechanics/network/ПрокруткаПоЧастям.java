package avt.mechanics.network;

import avt.formula.Дробь;
import java.util.List;
import java.util.function.Consumer;

/**
 * A wait of a network. Parts with short periods of their own may have a vast common one, so the
 * search for a pattern in the whole takes turns with running {@linkplain Декомпозиция parts}
 * separately.
 */
final class ПрокруткаПоЧастям {
  /** Work is counted in ticks of one node. */
  private static final int ПЕРВАЯ_РАБОТА = 1 << 13;

  private static final int МЕНЬШЕ_ВСЕГО_ТАКТОВ = 64;
  private static final Дробь ШАГ_СРОКА = Дробь.из(4);
  private static final int ПЕРЕВЕС_ЧАСТЕЙ = 16;

  /** Parts are worth running for this share of the ticks so far, or more. */
  private static final Дробь ДОЛЯ_ПРОЙДЕННОГО = Дробь.из(1, 1024);

  private final Прямая[] ячейки;
  private long работа;
  private long доложено;

  ПрокруткаПоЧастям(Прямая[] ячейки) {
    this.ячейки = ячейки;
  }

  /** Runs some ticks. {@code доложить} hears how many have passed, now and then. */
  void пройти(Такт такт, Дробь тактов, Consumer<Дробь> доложить) {
    Дробь прошло = Дробь.НОЛЬ;
    long доля = Math.max(ПЕРВАЯ_РАБОТА, (такт.звеньев() + 1L) * МЕНЬШЕ_ВСЕГО_ТАКТОВ);
    for (; прошло.меньше(тактов); доля *= 2) {
      Дробь позади = прошло;
      var прокрутка = new Прокрутка(такт, ячейки, своих -> доложить.accept(позади.плюс(своих)));
      прошло = прошло.плюс(прокрутка.пройти(тактов.минус(прошло), доля));
      работа += прокрутка.работа();
      long предел = работа + доля * ПЕРЕВЕС_ЧАСТЕЙ;
      while (прошло.меньше(тактов) && работа < предел) {
        Дробь порознь = порознь(такт, прошло, тактов.минус(прошло), доложить);
        if (порознь.ноль()) {
          break;
        }
        прошло = прошло.плюс(порознь);
      }
    }
    if (работа - доложено >= Прокрутка.РАБОТЫ_НА_ВЕСТЬ) {
      доложено = работа;
      доложить.accept(тактов);
    }
  }

  /** The ticks for which the parts were run; 0 if there is only one. */
  private Дробь порознь(Такт такт, Дробь прошло, Дробь осталось, Consumer<Дробь> доложить) {
    Дробь порог = прошло.умножить(ДОЛЯ_ПРОЙДЕННОГО).макс(Дробь.из(МЕНЬШЕ_ВСЕГО_ТАКТОВ));
    // The cuts that last longest come first, so that a short one delays only its own part.
    for (Дробь срок = осталось; ; срок = срок.делитьВниз(ШАГ_СРОКА).макс(порог)) {
      var декомпозиция = new Декомпозиция(такт, ячейки, срок, осталось);
      List<Такт> части = декомпозиция.разрезать();
      if (части.size() > 1) {
        поОчереди(части, декомпозиция.тактов(), своих -> доложить.accept(прошло.плюс(своих)));
        return декомпозиция.тактов();
      }
      if (!срок.больше(порог)) {
        return Дробь.НОЛЬ;
      }
    }
  }

  private void поОчереди(List<Такт> части, Дробь тактов, Consumer<Дробь> доложить) {
    Дробь частей = Дробь.из(части.size());
    for (int и = 0; и < части.size(); и++) {
      Дробь готово = тактов.умножить(Дробь.из(и));
      пройти(части.get(и), тактов, своих -> доложить.accept(готово.плюс(своих).делитьВниз(частей)));
    }
  }
}
