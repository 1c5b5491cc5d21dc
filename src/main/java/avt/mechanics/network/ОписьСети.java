package avt.mechanics.network;

import avt.message.Ошибка;
import avt.message.Сообщение;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What {@code check} and {@code labels} need to know of a network. */
final class ОписьСети {
  private ОписьСети() {}

  static Map<String, List<String>> перечни(ПравилаСети правила) {
    var отстающие = new ArrayList<String>();
    for (Звено звено : правила.звенья()) {
      for (Звено.Вход вход : звено.входы()) {
        вход.связи().stream()
            .filter(Звено.Связь::отстаёт)
            .forEach(
                связь ->
                    отстающие.add(вход.ресурс() + ": " + связь.источник() + " -> " + звено.имя()));
      }
    }
    return ImmutableMap.of(
        "nodes", правила.звенья().stream().map(Звено::имя).toList(), "late_links", отстающие);
  }

  static Set<String> имена(ПравилаСети правила) {
    var имена = new LinkedHashSet<String>();
    for (Звено звено : правила.звенья()) {
      имена.add(звено.имя());
      имена.addAll(звено.запасы().keySet());
    }
    return имена;
  }

  /** An input with no link is meant if the node starts with some: a deposit, or a catalyst. */
  static List<Ошибка> предупреждения(ПравилаСети правила) {
    var найдено = new ArrayList<Ошибка>();
    for (Звено звено : правила.звенья()) {
      for (Звено.Вход вход : звено.входы()) {
        if (вход.связи().isEmpty() && !правила.начало().containsKey(вход.запас())) {
          найдено.add(
              new Ошибка(
                  звено.место(), Сообщение.из("network.no_source", звено.имя(), вход.ресурс())));
        }
      }
      найдено.addAll(оПределах(звено));
    }
    return найдено;
  }

  /** A {@code holds} that stops its node for good, or never does. */
  private static List<Ошибка> оПределах(Звено звено) {
    List<Звено.Выход> ограниченные = звено.ограниченные();
    if (ограниченные.isEmpty()
        && звено.выходы().stream().anyMatch(выход -> выход.предел().isPresent())) {
      return List.of(new Ошибка(звено.место(), Сообщение.из("network.never_blocked", звено.имя())));
    }
    return ограниченные.stream()
        .filter(выход -> выход.едоков() == 0 && звено.оборотное(выход).isEmpty())
        .map(
            выход ->
                new Ошибка(
                    звено.место(),
                    Сообщение.из("network.no_consumer", звено.имя(), выход.ресурс())))
        .toList();
  }
}
