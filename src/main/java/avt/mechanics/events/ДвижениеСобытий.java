package avt.mechanics.events;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Сумма;
import avt.world.Бисекция;
import avt.world.Выплата;
import avt.world.Журнал;
import avt.world.Механика;
import avt.world.Мир;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Events over one stretch. It ends where anything falls due, but for {@linkplain Периодичность
 * periodic events} that only pay, or whose condition is false. Those before its last tick are
 * counted in closed form.
 */
final class ДвижениеСобытий implements Механика.Движение {
  /** An event that is counted: its interval, and whether it happens. */
  private record Серия(Дробь первая, Дробь интервал, boolean случается, List<Выплата> выплаты) {}

  private final МеханикаСобытий механика;
  private final Участок участок;
  private final Мир мир;
  private final Календарь календарь;
  private final List<Событие> события;
  private final Map<Integer, Серия> серии = new TreeMap<>();

  ДвижениеСобытий(МеханикаСобытий механика, Участок участок) {
    this.механика = механика;
    this.участок = участок;
    мир = участок.мир();
    календарь = мир.доля(механика);
    события = механика.правила.события();
    Периодичность периодичность = механика.периодичность(мир);
    for (int номер : периодичность.ровные()) {
      if (идёт(номер) && (!события.get(номер).случайно() || мир.зерно().isEmpty())) {
        серия(номер, периодичность.выплаты().contains(номер))
            .ifPresent(она -> серии.put(номер, она));
      }
    }
  }

  private boolean идёт(int номер) {
    return календарь.состояния().get(номер).срок().isPresent()
        && !(участок.закрыт() && события.get(номер).стоитОфлайн());
  }

  /** Whether it is due already, and waits for its condition. */
  private boolean ждёт(int номер) {
    return идёт(номер)
        && !календарь.состояния().get(номер).срок().orElseThrow().больше(мир.время());
  }

  private Optional<Серия> серия(int номер, boolean платит) {
    Событие событие = события.get(номер);
    try {
      boolean случается = событие.требует().isEmpty() || событие.требует().get().верна(мир);
      // A journal lists every event that happens.
      if (случается && (!платит || мир.журнал().isPresent())) {
        return Optional.empty();
      }
      Дробь первая = календарь.состояния().get(номер).срок().orElseThrow();
      Дробь интервал = событие.таймер().orElseThrow().время().значение(мир);
      var выплаты = new ArrayList<Выплата>();
      for (Сумма сумма : случается ? событие.сразу().даёт() : List.<Сумма>of()) {
        выплаты.add(
            new Выплата(
                сумма.величина(), Сделка.выручка(сумма, Дробь.ОДИН, мир), первая, интервал));
      }
      выплаты.removeIf(она -> она.сумма().ноль());
      return интервал.знак() > 0
              && выплаты.stream().noneMatch(она -> участок.убывает(она.величина()))
          ? Optional.of(new Серия(первая, интервал, случается, выплаты))
          : Optional.empty();
    } catch (Отказ пока) {
      // A formula with no value is a mistake only if it still has none when the event falls due.
      return Optional.empty();
    }
  }

  @Override
  public List<Выплата> выплаты() {
    return серии.isEmpty()
        ? List.of()
        : серии.values().stream().flatMap(серия -> серия.выплаты().stream()).toList();
  }

  @Override
  public @Nullable Дробь длина(@Nullable Дробь неБольше) {
    Дробь срок =
        календарь.ближайшийСрок(номер -> идёт(номер) && !ждёт(номер) && !серии.containsKey(номер));
    Дробь длина = срок == null ? неБольше : Бисекция.раньше(неБольше, участок.тактовДоСрока(срок));
    for (int и = 0; и < события.size(); и++) {
      Формула условие = события.get(и).требует().orElse(null);
      if (условие != null && ждёт(и)) {
        длина = условие.верна(мир) ? Дробь.ОДИН : участок.покаПостоянна(условие, длина);
      } else if (условие != null && серии.containsKey(и) && участок.движется(условие.читает())) {
        // Before its date the condition may come and go as it likes.
        Дробь до = участок.тактовДоСрока(серии.get(и).первая());
        длина =
            длина != null && !до.меньше(длина)
                ? длина
                : Бисекция.раньше(длина, позже(до, участок.покаПостоянна(условие, длина)));
      }
    }
    for (Календарь.Экземпляр экземпляр : календарь.экземпляры()) {
      Optional<Формула> условие =
          механика.правила.модификаторы().get(экземпляр.модификатор()).условие();
      длина = условие.isEmpty() ? длина : участок.покаПостоянна(условие.get(), длина);
    }
    return длина;
  }

  private static @Nullable Дробь позже(Дробь одно, @Nullable Дробь другое) {
    return другое == null ? null : одно.макс(другое);
  }

  @Override
  public void продвинуть(Черновик черновик, Дробь тактов) {
    if (участок.закрыт()) {
      механика.уйти(черновик, черновик.время().минус(мир.время()));
    }
    if (серии.isEmpty() || тактов.equals(Дробь.ОДИН)) {
      return;
    }
    Дробь время = участок.времяЧерез(тактов.минус(Дробь.ОДИН));
    var состояния = new ArrayList<>(черновик.доля(механика).состояния());
    серии.forEach(
        (номер, серия) -> {
          Дробь раз = Выплата.раз(серия.первая(), серия.интервал(), время);
          серия
              .выплаты()
              .forEach(
                  она ->
                      черновик.изменить(
                          Журнал.Статья.ПОЛУЧЕНО, она.величина(), она.сумма().умножить(раз)));
          Календарь.Состояние было = состояния.get(номер);
          состояния.set(
              номер,
              new Календарь.Состояние(
                  Optional.of(серия.первая().плюс(серия.интервал().умножить(раз))),
                  сложить(было.попыток(), раз),
                  сложить(было.случилось(), серия.случается() ? раз : Дробь.НОЛЬ),
                  было.ответов()));
        });
    черновик.заменить(механика, черновик.доля(механика).сСостояниями(состояния));
  }

  /** The counts only key draws, and such events make none. */
  private static long сложить(long счёт, Дробь раз) {
    return Math.min(ЧтениеКалендаря.ПРЕДЕЛ_СЧЁТА / 2, LongMath.saturatedAdd(счёт, раз.вЦелое()));
  }
}
