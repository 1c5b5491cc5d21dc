package avt.mechanics.cohorts;

import avt.message.Ошибка;
import avt.message.Сообщение;
import com.google.common.collect.ImmutableMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** What {@code check} and {@code labels} need to know of cohorts. */
record ОписьКогорт(ПравилаКогорт правила) {
  Map<String, List<String>> перечни() {
    return ImmutableMap.of(
        "kinds", правила.роды().stream().map(Род::имя).toList(),
        "budgets", правила.бюджеты().stream().map(ПравилаКогорт.Бюджет::имя).toList());
  }

  Set<String> имена() {
    var имена = new LinkedHashSet<String>();
    правила.бюджеты().forEach(бюджет -> имена.add(бюджет.имя()));
    for (Род род : правила.роды()) {
      род.черты().ifPresent(черты -> имена.addAll(черты.имена()));
      род.жизнь().ifPresent(жизнь -> жизнь.встречи().forEach(встреча -> имена.add(встреча.имя())));
    }
    return имена;
  }

  List<Ошибка> предупреждения() {
    var нужные = new HashSet<Integer>();
    правила.роды().forEach(род -> род.нужды().forEach(нужда -> нужные.add(нужда.бюджет())));
    return IntStream.range(0, правила.бюджеты().size())
        .filter(номер -> !нужные.contains(номер))
        .mapToObj(правила.бюджеты()::get)
        .map(
            бюджет ->
                new Ошибка(
                    бюджет.запас().место(), Сообщение.из("cohorts.unused_budget", бюджет.имя())))
        .toList();
  }
}
