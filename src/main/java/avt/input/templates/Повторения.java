package avt.input.templates;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Написание;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;

/** Writes {@code each} out: its sections once for every row, merged into the game's own. */
final class Повторения {
  private Повторения() {}

  /** What the game says itself goes before what a template says, and overrides it. */
  static Карта развернуть(Карта игра, Подстановка подстановка) {
    var части = new ArrayList<Узел>();
    собрать(игра, подстановка, части);
    Карта своя = Узлы.без(игра, "each");
    return части.isEmpty() ? своя : своя.поверх(слить(части).карта().поверх(своя));
  }

  private static void собрать(Карта карта, Подстановка внешняя, List<Узел> части) {
    for (Карта.Поле цикл : карта.найти("each").map(узел -> узел.карта().поля()).orElse(List.of())) {
      Matcher заголовок = Подстановка.ЗАГОЛОВОК.matcher(внешняя.ключ(цикл.ключ()).текст());
      if (!заголовок.matches()) {
        throw new Отказ(цикл.место(), "templates.bad_head", Подсказка.цитата(цикл.имя()));
      }
      Карта тело = Написание.ключиФайла(цикл.значение().карта());
      for (Таблицы.Элемент строка : внешняя.таблицы().элементы(заголовок.group(2), цикл.место())) {
        Подстановка своя = внешняя.с(заголовок.group(1), строка);
        части.add(своя.узел(Узлы.без(тело, "each"), false));
        собрать(тело, своя, части);
      }
    }
  }

  /** Maps merge and lists join; two values for one key must agree. */
  private static Узел слить(List<Узел> узлы) {
    Узел первый = узлы.get(0);
    if (узлы.size() == 1) {
      return первый;
    }
    if (первый instanceof Список) {
      return new Список(
          первый.место(), узлы.stream().flatMap(узел -> узел.элементы().stream()).toList());
    }
    if (первый instanceof Скаляр скаляр) {
      for (Узел другой : узлы) {
        if (!другой.скаляр().текст().equals(скаляр.текст())) {
          throw new Отказ(другой.место(), "templates.same_key");
        }
      }
      return первый;
    }
    var поКлючам = new LinkedHashMap<String, List<Карта.Поле>>();
    узлы.forEach(
        узел ->
            узел.карта()
                .поля()
                .forEach(
                    поле ->
                        поКлючам
                            .computeIfAbsent(поле.имя(), новый -> new ArrayList<>())
                            .add(поле)));
    return new Карта(
        первый.место(),
        поКлючам.values().stream()
            .map(
                поля ->
                    new Карта.Поле(
                        поля.get(0).ключ(), слить(Lists.transform(поля, Карта.Поле::значение))))
            .toList());
  }
}
