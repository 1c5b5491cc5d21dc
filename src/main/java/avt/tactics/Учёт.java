package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.rules.Действие;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one plan found out about its first goal's supply. It explains the plans never built. */
final class Учёт {
  /** The supplying actions, suppliers before those that they supply. */
  final Set<Действие> поставщики = new LinkedHashSet<>();

  /** Which action supplies or unlocks which. */
  final Порядок снабжает = new Порядок();

  /** The order of competing suppliers that the plan has settled on. */
  final Порядок порядок = new Порядок();

  /** Whether some plain exchange was bought whole that could have been split. */
  boolean моглиДробить;

  /** A chosen supplier that was passed over, as it would spend what the goal cannot get back. */
  @Nullable Сообщение растрата;

  void записать(Смета смета, Снабжение снабжение) {
    for (Заявка заявка : смета.заявки()) {
      поставщики.add(заявка.действие());
      моглиДробить |= снабжение.простое(заявка.действие()) && заявка.единиц().больше(Дробь.ДВА);
    }
    for (Смета.Связь связь : смета.связи()) {
      снабжает.добавить(связь.поставщик(), связь.потребитель());
    }
  }
}
