package avt.app.compare;

import avt.app.Выдача;
import avt.app.ПараметрыСравнения;
import avt.app.Партия;
import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.search.Срок;
import avt.search.Таймер;
import avt.search.ЦельПоиска;
import avt.strategy.Истина;
import avt.study.Критерий;
import avt.study.Финал;
import avt.world.Шаг;
import avt.Оптимум;
import avt.Отставание;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Sets a comparison's winner against a free search that starts from its plan. */
record ОценкаПобедителя(Партия партия, ПараметрыСравнения настройки, Истина истина) {
  Отставание провести(Duration лимит) {
    if (истина.победитель().isEmpty()) {
      return нельзя("optimize.unbounded.no_winner");
    }
    if (партия.начало().случаен()) {
      return нельзя("optimize.unbounded.chance");
    }
    Критерий критерий = партия.исследование().критерии().get(0);
    Optional<Запрос> запрос = запрос();
    if (запрос.isPresent()) {
      return искать(
          запрос.get(),
          критерий.формула().isPresent() && !критерий.максимум()
              ? Дробь::обратныйЗнак
              : UnaryOperator.identity(),
          лимит);
    }
    if (критерий.мера() != Критерий.Мера.ВРЕМЯ || критерий.максимум()) {
      return нельзя("optimize.unbounded.criterion");
    }
    return нельзя(
        настройки.горизонт(партия).isPresent()
            ? "optimize.unbounded.horizon"
            : "optimize.unbounded.final");
  }

  /** The first criterion as a request for a search, if it can be one. */
  Optional<Запрос> запрос() {
    Критерий критерий = партия.исследование().критерии().get(0);
    Optional<ЦельПоиска> цель =
        критерий
            .формула()
            .flatMap(
                формула ->
                    истина
                        .момент()
                        .map(
                            момент ->
                                new ЦельПоиска.Максимум(
                                    критерий.максимум() ? формула : обратная(формула), момент)));
    if (критерий.мера() == Критерий.Мера.ВРЕМЯ
        && !критерий.максимум()
        && настройки.горизонт(партия).isEmpty()
        && партия.исследование().финал().orElse(null) instanceof Финал.Условие финал) {
      цель = Optional.of(new ЦельПоиска.Скорее(финал.условие()));
    }
    return цель.map(
        своя ->
            new Запрос(
                настройки.начало(партия, партия.начало()),
                своя,
                List.of(),
                OptionalInt.empty(),
                настройки.расписание(партия),
                партия.начало().игра().действия()));
  }

  private Отставание искать(Запрос запрос, UnaryOperator<Дробь> вОценку, Duration лимит) {
    ЦельПоиска цельПоиска = запрос.цельПоиска();
    Истина.Место победитель = истина.победитель().orElseThrow();
    Дробь своё = вОценку.apply(победитель.оценка().orElseThrow().значения().get(0));
    List<Шаг> шаги = победитель.реализация().план().шаги();
    var отсчёт = Таймер.на(лимит);
    Сводка сводка =
        Поиск.провести(запрос, Срок.поЧасам(отсчёт.осталось()), партия.надзор(), List.of(шаги));
    Optional<BigDecimal> граница = сводка.граница().map(вОценку).map(Выдача::число);
    return new Отставание(
        граница,
        сводка.граница().map(предел -> Выдача.число(предел.минус(своё)).abs()),
        сводка
            .лучшая()
            .filter(находка -> цельПоиска.лучше(находка.значение(), своё))
            .map(
                находка ->
                    new Оптимум.Ступень(
                        Выдача.итог(находка.план()),
                        Выдача.число(вОценку.apply(находка.значение())),
                        граница,
                        сводка.оптимальна())),
        !сводка.оптимальна() && сводка.оборвана(),
        Optional.empty());
  }

  private static Формула обратная(Формула формула) {
    return new Формула(
        "-(" + формула.текст() + ")",
        формула.место(),
        new Выражение.Применение(Операция.ОБРАТНЫЙ_ЗНАК, List.of(формула.выражение())));
  }

  private static Отставание нельзя(String ключ) {
    return new Отставание(
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        false,
        Optional.of(Выдача.пояснение(Сообщение.из(ключ))));
  }
}
