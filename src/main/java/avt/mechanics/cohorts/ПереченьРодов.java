package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The kinds that a file lists, in order, before any formula is read: series written out and
 * templates merged in.
 */
final class ПереченьРодов {
  private static final int ПРЕДЕЛ_РОДОВ = 1000;
  private static final int ПРЕДЕЛ_ШАБЛОНОВ = 32;
  private static final Map<String, Integer> СДВИГИ = Map.of("again", 0, "next", 1, "previous", -1);
  private static final Pattern СДВИГ = Pattern.compile("[+-][0-9]{1,4}");

  /**
   * One kind.
   *
   * @param вРяду the value of {@code n}
   * @param группы its templates, and the entry that it came from
   */
  record Запись(int номер, Скаляр имя, Карта карта, int вРяду, Set<String> группы) {}

  final List<Запись> записи = new ArrayList<>();
  private final Map<String, Карта.Поле> шаблоны = new LinkedHashMap<>();
  private final Map<String, Integer> номера = new LinkedHashMap<>();

  ПереченьРодов(Раздел когорты, СборщикОшибок ошибки) {
    когорты.поля("templates").forEach(поле -> шаблоны.put(поле.имя(), поле));
    когорты.поля("kinds").forEach(поле -> ошибки.проверка(() -> добавить(поле)));
  }

  private void добавить(Карта.Поле поле) {
    var группы = new LinkedHashSet<>(List.of(поле.имя()));
    Карта карта = сШаблонами(поле.значение().карта().строчными(), группы, new int[1]);
    int вРяду = карта.найти("first").map(ПереченьРодов::целое).orElse(0);
    for (Узел узел : карта.найти("series").map(Узел::элементы).orElse(List.of(поле.ключ()))) {
      Скаляр имя = узел.скаляр();
      Имена.проверить(имя.текст(), имя.место());
      if (СДВИГИ.containsKey(имя.текст()) || имя.текст().equals("none")) {
        throw new Отказ(имя.место(), "formula.reserved", имя.текст());
      }
      if (номера.containsKey(имя.текст())) {
        throw new Отказ(имя.место(), "input.listed_twice", имя.текст());
      }
      if (записи.size() == ПРЕДЕЛ_РОДОВ) {
        throw new Отказ(имя.место(), "cohorts.too_many_kinds", ПРЕДЕЛ_РОДОВ);
      }
      номера.put(имя.текст(), записи.size());
      записи.add(new Запись(записи.size(), имя, карта, вРяду++, группы));
    }
  }

  static int целое(Узел узел) {
    if (!узел.скаляр().текст().matches("[0-9]{1,6}")) {
      throw new Отказ(узел.место(), "cohorts.not_whole", Подсказка.цитата(узел.скаляр().текст()));
    }
    return Integer.parseInt(узел.скаляр().текст());
  }

  /** Later templates go on top of earlier ones, and the kind's own keys on top of all. */
  private Карта сШаблонами(Карта своя, Set<String> группы, int[] взято) {
    Карта итог = своя;
    for (Узел имя : Lists.reverse(своя.найти("like").map(Узел::элементы).orElse(List.of()))) {
      Карта.Поле шаблон =
          Подсказка.найти(шаблоны, имя.скаляр().текст(), имя.место(), "cohorts.unknown_template");
      if (++взято[0] > ПРЕДЕЛ_ШАБЛОНОВ) {
        throw new Отказ(имя.место(), "cohorts.template_loop", ПРЕДЕЛ_ШАБЛОНОВ);
      }
      группы.add(шаблон.имя());
      итог = итог.поверх(сШаблонами(шаблон.значение().карта().строчными(), группы, взято));
    }
    return итог;
  }

  /**
   * The kind that a word means to the one at a position: a name, a step along the list, or none.
   */
  int род(Узел узел, int свой) {
    String слово = узел.скаляр().текст();
    Integer сдвиг = СДВИГ.matcher(слово).matches() ? Integer.valueOf(слово) : СДВИГИ.get(слово);
    if (слово.equals("none")) {
      return Род.НИКТО;
    }
    if (сдвиг != null && свой != Род.НИКТО) {
      if (свой + сдвиг < 0 || свой + сдвиг >= записи.size()) {
        throw new Отказ(
            узел.место(), "cohorts.off_the_list", слово, записи.get(свой).имя().текст());
      }
      return свой + сдвиг;
    }
    return Подсказка.найти(номера, слово, узел.место(), "cohorts.unknown_kind");
  }

  /** The kinds that a list means, where a template or a series stands for all of its own. */
  List<Integer> роды(Узел список, int свой) {
    var роды = new LinkedHashSet<Integer>();
    for (Узел узел : список.элементы()) {
      String слово = узел.скаляр().текст();
      List<Integer> группа =
          записи.stream()
              .filter(запись -> запись.группы().contains(слово))
              .map(Запись::номер)
              .toList();
      роды.addAll(
          группа.isEmpty() || номера.containsKey(слово) ? List.of(род(узел, свой)) : группа);
    }
    роды.remove(Род.НИКТО);
    return List.copyOf(роды);
  }
}
