package avt.app;

import avt.mechanics.cohorts.ЧтениеКогорт;
import avt.mechanics.events.ЧтениеСобытий;
import avt.mechanics.network.ЧтениеСети;
import avt.reading.ВидМеханики;
import java.util.List;

/** Wires the mechanics in. No package below this one knows any of them. */
public final class РеестрМеханик {
  /** In the order in which a tick runs them. */
  public static final List<ВидМеханики> ВСЕ =
      List.of(ЧтениеСети.ВИД, ЧтениеКогорт.ВИД, ЧтениеСобытий.ВИД);

  private РеестрМеханик() {}
}
