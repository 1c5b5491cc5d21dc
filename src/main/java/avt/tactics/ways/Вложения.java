package avt.tactics.ways;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.model.СкомпилированнаяФормула;
import avt.model.СчётчикРаботы;
import avt.rules.Действие;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.search.Запрос;
import avt.study.Цель;
import avt.tactics.moves.Положение;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.moves.ХодЦели;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds out whether investments that a {@code reach} goal does not list would halve its time. A
 * greedy trial says whether that is worth a search, and the search says which they are.
 */
public final class Вложения {
  private static final long РАБОТЫ_НА_ПРОБУ = 40 * СчётчикРаботы.В_ЕДИНИЦЕ;
  private static final int ПОКУПОК_В_ПРОБЕ = 64;

  private final Предпросмотр просмотр;
  private final Мир мир;
  private final Цель.Накопить цель;
  private final Снабжение снабжение;
  private final List<Действие> прочие;
  private final List<Шаг> покупки = new ArrayList<>();

  /** The look ahead has that one goal, and starts from that world. */
  public Вложения(Предпросмотр просмотр, Мир мир) {
    this.просмотр = просмотр;
    this.мир = мир;
    цель = (Цель.Накопить) просмотр.цели.get(0);
    снабжение = new Снабжение(просмотр);
    прочие =
        просмотр.модель.поставщики().stream()
            .map(оператор -> оператор.действие)
            .filter(
                оно ->
                    !снабжение.свободно(оно)
                        && !снабжение.обмен(оно)
                        && !оно.ответ()
                        && !цель.вложения().contains(оно))
            .toList();
  }

  /** The advice, given when the stage's own plan met the goal, if it did. */
  public Optional<Сообщение> совет(Optional<Дробь> достигнута) {
    if (прочие.isEmpty() || ужеСравнивается()) {
      return Optional.empty();
    }
    double начало = просмотр.начало.время();
    double срок = достигнута.map(Дробь::примерно).orElseGet(() -> срок(просмотр.начало, НИКОГДА));
    double половина = (начало + срок) / 2;
    if (!(срок > начало && срок < НИКОГДА) || !жадноУспевает(половина)) {
      return Optional.empty();
    }
    Запрос запрос =
        new ВозможныеСпособы(просмотр, мир, false, 1)
            .сВложениями(Stream.concat(цель.вложения().stream(), прочие.stream()).toList());
    return Маршруты.найти(запрос, Маршруты.работа(просмотр.модель, false), List.of(покупки))
        .лучшая()
        .filter(находка -> находка.значение().примерно() <= половина)
        .map(
            находка -> {
              Мир конец = находка.план().мир();
              List<String> имена =
                  мир.игра().действия().stream()
                      .filter(
                          оно ->
                              цель.вложения().contains(оно)
                                  || (прочие.contains(оно)
                                      && !снабжение.нужно(
                                          оно, конец.счёт(оно).минус(мир.счёт(оно)))))
                      .map(Действие::имя)
                      .toList();
              return Сообщение.из(
                  "tactics.hint",
                  цель.имя(),
                  округлить(срок - начало),
                  округлить(конец.время().примерно() - начало),
                  имена);
            });
  }

  private static String округлить(double периодов) {
    return BigDecimal.valueOf(периодов)
        .setScale(3, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Whether the study sets this goal against the same one with investments. */
  private boolean ужеСравнивается() {
    return просмотр.модель.исследование.цели().stream()
        .anyMatch(
            другая ->
                другая instanceof Цель.Накопить она
                    && она.пороги().equals(цель.пороги())
                    && она.вложения().size() > цель.вложения().size());
  }

  /** Buys whichever unit brings the goal nearest, for as long as one does. */
  private boolean жадноУспевает(double время) {
    long конец = просмотр.исполнитель.работа.сделано() + РАБОТЫ_НА_ПРОБУ;
    Положение сейчас = просмотр.начало;
    double срок = срок(сейчас, НИКОГДА);
    for (int покупок = 0; покупок < ПОКУПОК_В_ПРОБЕ && срок > время; покупок++) {
      Положение откуда = сейчас;
      List<Шаг> лучшие = List.of();
      for (Действие действие : Iterables.concat(цель.вложения(), прочие)) {
        Пункт пункт = Пункт.партия(просмотр.модель.оператор(действие), 1);
        ХодЦели ход =
            просмотр.исполнитель.работа.сделано() > конец
                ? null
                : просмотр.сыграть(
                    откуда,
                    0,
                    срок,
                    Проход.Остановка.НЕТ,
                    () -> просмотр.исполнитель.выполнить(пункт));
        double новый = ход == null ? НИКОГДА : срок(ход.после(), срок);
        if (ход != null && новый < срок) {
          срок = новый;
          сейчас = ход.после();
          лучшие = ход.шаги();
        }
      }
      if (лучшие.isEmpty()) {
        return false;
      }
      покупки.addAll(лучшие);
    }
    return срок <= время;
  }

  /** When the needs alone meet the goal from a position; never, if not by a time. */
  private double срок(Положение откуда, double неПозже) {
    СкомпилированнаяФормула условие = просмотр.модель.выкладка(цель.условие());
    ХодЦели ход =
        откуда.достигнута(0)
            ? null
            : просмотр.сыграть(
                откуда,
                0,
                неПозже,
                Проход.Остановка.НЕТ,
                () -> просмотр.исполнитель.достичь(условие, 0));
    Положение конец = ход == null ? откуда : ход.после();
    return конец.достигнута(0) ? конец.время() : НИКОГДА;
  }
}
