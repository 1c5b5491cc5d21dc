package avt.formula;

import avt.message.Место;
import avt.message.Отказ;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that mechanics have offered to one scope, numbered in that order. */
final class РеестрПоказателей {
  private final List<Показатель> все = new ArrayList<>();
  private final Map<String, Переменная> поЗаписи = new LinkedHashMap<>();
  private final Set<String> имена = new LinkedHashSet<>();

  Переменная добавить(Показатель показатель, Место место) {
    var переменная = new Переменная(Переменная.Вид.ПОКАЗАТЕЛЬ, все.size(), показатель.запись());
    if (поЗаписи.putIfAbsent(показатель.запись(), переменная) != null) {
      throw new Отказ(место, "formula.name_taken", показатель.запись());
    }
    все.add(показатель);
    имена.add(показатель.имя());
    return переменная;
  }

  List<Показатель> все() {
    return List.copyOf(все);
  }

  Set<String> имена() {
    return имена;
  }

  @Nullable Переменная найти(String имя, List<String> аргументы) {
    return поЗаписи.get(Показатель.запись(имя, аргументы));
  }

  Отказ неизвестно(String имя, List<String> аргументы, Место место) {
    return Подсказка.неизвестно(
        место,
        "formula.unknown_value",
        Показатель.запись(имя, аргументы),
        все.stream().filter(другой -> другой.имя().equals(имя)).map(Показатель::запись).toList());
  }
}
