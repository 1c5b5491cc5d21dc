package avt.report.compare;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Аналитика;
import avt.ИтогСценария;
import avt.Мерило;
import avt.Сравнение;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What the sections of a comparison's page share. Scenarios are known by their place, from 0. */
record Материал(Аналитика аналитика, int выбранный, ФорматИгры формат) {
  /** More colours than this cannot be told apart on one chart. */
  static final int ЦВЕТНЫХ = 8;

  private static final int ПОДРОБНЫХ = 10;

  Сравнение сравнение() {
    return аналитика.сравнение();
  }

  Слова слова() {
    return формат.слова();
  }

  int сценариев() {
    return аналитика.сценарии().size();
  }

  ИтогСценария сценарий(int место) {
    return сравнение().сценарии().get(место);
  }

  Аналитика.Динамика динамика(int место) {
    return аналитика.сценарии().get(место);
  }

  Мерило мерило() {
    return сравнение().критерии().get(0);
  }

  String текст(String ключ, Object... аргументы) {
    return слова().текст("page." + ключ, аргументы);
  }

  String имя(int место) {
    return (место + 1) + ". " + сценарий(место).имя();
  }

  int цвет(int место) {
    return место < ЦВЕТНЫХ && сценарий(место).действителен() ? место : Вёрстка.СЕРЫЙ;
  }

  Фрагмент метка(int место) {
    return Вёрстка.метка(сценарий(место).имя(), цвет(место));
  }

  List<Integer> действительные() {
    return IntStream.range(0, сценариев())
        .filter(место -> сценарий(место).действителен())
        .boxed()
        .toList();
  }

  String часы(BigDecimal время) {
    return формат.часы(время);
  }

  String осьВремени() {
    return текст("axis.time", формат.срок(BigDecimal.ONE));
  }

  /** A fold for each of the leading scenarios, with the chosen one open. */
  List<Фрагмент> поСценариям(IntFunction<List<Фрагмент>> содержание) {
    var части = new ArrayList<Фрагмент>();
    IntStream.range(0, сценариев())
        .filter(место -> место < ПОДРОБНЫХ || место == выбранный)
        .forEach(
            место ->
                части.add(
                    Вёрстка.складка(имя(место), место == выбранный, содержание.apply(место))));
    if (части.size() < сценариев()) {
      части.add(Вёрстка.примечание(текст("omitted", части.size(), сценариев())));
    }
    return части;
  }
}
