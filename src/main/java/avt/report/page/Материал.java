package avt.report.page;

import avt.report.Подача;
import avt.report.Слова;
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
record Материал(Аналитика аналитика, int выбранный, Подача подача) {
  /** More colours than this cannot be told apart on one chart. */
  static final int ЦВЕТНЫХ = 8;

  private static final int ПОДРОБНЫХ = 10;

  Сравнение сравнение() {
    return аналитика.сравнение();
  }

  Слова слова() {
    return подача.слова();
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

  /** What a clock on the wall shows, or else the time since the start. */
  static String часы(Подача подача, BigDecimal время) {
    return подача.дата(время).orElseGet(() -> подача.срок(время));
  }

  String часы(BigDecimal время) {
    return часы(подача, время);
  }

  String осьВремени() {
    return текст("axis.time", подача.срок(BigDecimal.ONE));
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

  static List<График.Точка> точки(List<Аналитика.Точка> ряд) {
    return ряд.stream().map(точка -> new График.Точка(точка.время(), точка.значение())).toList();
  }

  /** Whether most of a line would lie flat on a linear axis, as exponential growth does. */
  static boolean нуженЛогарифм(List<Аналитика.Точка> ряд) {
    if (ряд.isEmpty() || ряд.stream().anyMatch(точка -> точка.значение().signum() < 0)) {
      return false;
    }
    var середина =
        ряд.get(0).время().add(ряд.get(ряд.size() - 1).время()).multiply(new BigDecimal("0.5"));
    var наПолпути =
        ряд.stream()
            .filter(точка -> точка.время().compareTo(середина) <= 0)
            .map(Аналитика.Точка::значение)
            .reduce(BigDecimal.ONE, BigDecimal::max);
    return ряд.stream()
        .anyMatch(точка -> точка.значение().compareTo(наПолпути.scaleByPowerOfTen(3)) > 0);
  }
}
