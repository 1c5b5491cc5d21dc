package avt.app.optimize;

import avt.app.replay.Проигрыватель;
import avt.app.Выдача;
import avt.formula.Дробь;
import avt.input.ЗаписьШага;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.Находка;
import avt.search.Судья;
import avt.search.ЦельПоиска;
import avt.world.Шаг;
import avt.Доработка;
import avt.Замечание;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The plan that a search is given to start from, held to the request.
 *
 * @param шаги as they were written
 * @param находка the legal plan that they make, or that those before an impossible one make
 * @param причина why the plan as a whole does not meet the request
 */
record ИсходныйПлан(
    List<Шаг> шаги,
    boolean какНаписан,
    Optional<Находка> находка,
    Optional<Сообщение> причина,
    List<Замечание> предупреждения) {

  /** Takes the steps as written if they are legal, and otherwise each as soon as it is. */
  static ИсходныйПлан оценить(Запрос запрос, List<ЗаписьШага> записи) {
    List<Шаг> шаги =
        записи.stream().map(запись -> Проигрыватель.шаг(запись, запрос.игра())).toList();
    Optional<Находка> написанный = рассудить(запрос, шаги);
    if (написанный.isPresent()) {
      return new ИсходныйПлан(
          шаги, true, написанный, Optional.empty(), Проигрыватель.предупреждения(записи));
    }
    var расстановка = new Расстановка(запрос, шаги);
    Optional<Находка> находка = рассудить(запрос, расстановка.шаги());
    Optional<Сообщение> причина =
        расстановка
            .затор()
            .filter(затор -> находка.isEmpty() || !успел(запрос, находка.get(), затор.время()))
            .map(затор -> невыполним(записи.get(затор.номер()), затор));
    return new ИсходныйПлан(
        шаги,
        false,
        находка,
        причина.isEmpty() && находка.isEmpty()
            ? Optional.of(нарушено(запрос, расстановка.шаги()))
            : причина,
        Проигрыватель.предупреждения(записи));
  }

  /** The same plan, where a target that is reached after a time is not reached. */
  ИсходныйПлан соСроком(Дробь срок) {
    return значение()
        .filter(время -> время.больше(срок))
        .map(время -> Optional.of(Сообщение.из("from.late", время.кратко())))
        .map(опоздание -> new ИсходныйПлан(шаги, какНаписан, находка, опоздание, предупреждения))
        .orElse(this);
  }

  /** What the search starts from: the legal plan, or the steps to repair and their legal part. */
  List<List<Шаг>> известные() {
    return находка
        .map(Находка::шаги)
        .map(законные -> причина.isEmpty() ? List.of(законные) : List.of(шаги, законные))
        .orElseGet(() -> List.of(шаги));
  }

  Доработка сравнить(Optional<Находка> лучшая) {
    return new Доработка(
        значение().map(Выдача::число),
        какНаписан,
        причина.map(Выдача::пояснение),
        значение()
            .flatMap(было -> лучшая.map(стало -> Выдача.число(стало.значение().минус(было)).abs())),
        лучшая.map(стало -> Выравнивание.сравнить(шаги, стало.шаги())),
        предупреждения);
  }

  private Optional<Дробь> значение() {
    return находка.filter(любая -> причина.isEmpty()).map(Находка::значение);
  }

  /** Steps after the target has been reached do not count, possible or not. */
  private static boolean успел(Запрос запрос, Находка находка, Дробь время) {
    return запрос.цельПоиска() instanceof ЦельПоиска.Скорее && !находка.значение().больше(время);
  }

  private static Сообщение невыполним(ЗаписьШага запись, Расстановка.Затор затор) {
    Object где =
        запись.место().строка() == 0
            ? запись.действие()
            : Сообщение.из(
                "from.line", запись.действие(), запись.место().файл(), запись.место().строка());
    return Сообщение.из("from.stuck", затор.номер() + 1, где, затор.причины());
  }

  /** The first term that some legal steps break, found by judging them under fewer terms. */
  static Сообщение нарушено(Запрос запрос, List<Шаг> шаги) {
    try {
      if (Судья.рассудить(сВехами(запрос, List.of()), шаги).isEmpty()) {
        return Сообщение.из("from.unfinished");
      }
    } catch (Отказ отказ) {
      return отказ.ошибки().get(0).причина();
    }
    for (Запрос.Веха веха : запрос.вехи()) {
      if (рассудить(сВехами(запрос, List.of(веха)), шаги).isEmpty()) {
        return Сообщение.из("from.milestone", веха.условие().текст(), веха.срок().кратко());
      }
    }
    return рассудить(сВехами(запрос, запрос.вехи()), шаги)
        .map(длинный -> Сообщение.из("from.too_long", длинный.план().длина()))
        .orElseGet(() -> Сообщение.из("from.unfinished"));
  }

  /** With these milestones alone, and no limit of actions. */
  private static Запрос сВехами(Запрос запрос, List<Запрос.Веха> вехи) {
    return new Запрос(
        запрос.начало(),
        запрос.цельПоиска(),
        вехи,
        OptionalInt.empty(),
        запрос.расписание(),
        запрос.действия());
  }

  static Optional<Находка> рассудить(Запрос запрос, List<Шаг> шаги) {
    try {
      return Судья.рассудить(запрос, шаги);
    } catch (Отказ отказ) {
      return Optional.empty();
    }
  }
}
