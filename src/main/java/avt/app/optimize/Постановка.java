package avt.app.optimize;

import avt.app.Выдача;
import avt.app.ПараметрыИгрока;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.ПоискСРиском;
import avt.search.Сводка;
import avt.search.Судья;
import avt.search.Таймер;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.Надзор;
import avt.Вопрос;
import avt.Замер;
import avt.Оптимум;
import avt.Пояснение;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads a public request against a game, and refuses one that makes no sense there. */
record Постановка(Партия партия, ПараметрыПоиска поручение) {
  Запрос запрос() {
    Формула формула =
        партия.формула(поручение.формула(), поручение.наВремя() ? "--until" : "--maximize");
    var запрос =
        new Запрос(
            поручение.игрок().начало(партия, партия.начало()),
            поручение.наВремя()
                ? new ЦельПоиска.Скорее(формула)
                : new ЦельПоиска.Максимум(формула, горизонт().orElseThrow()),
            вехи(формула),
            поручение.пределДействий(),
            поручение.игрок().расписание(партия),
            партия.начало().игра().действия());
    проверитьБездействие(запрос);
    поручение.прогонов().ifPresent(сколько -> партия.зёрна(сколько, false));
    return запрос;
  }

  /** With mechanics no bound can show that a deadline is missed, so it prunes as a milestone. */
  private List<Запрос.Веха> вехи(Формула цель) {
    var вехи = new ArrayList<Запрос.Веха>();
    for (var веха : поручение.вехи()) {
      вехи.add(
          new Запрос.Веха(
              партия.формула(веха.условие(), "--require"), момент(веха.срок(), "--require")));
    }
    Мир начало = партия.начало();
    if (поручение.наВремя() && !начало.механики().isEmpty() && !начало.случаен()) {
      горизонт().ifPresent(срок -> вехи.add(new Запрос.Веха(цель, срок)));
    }
    return вехи;
  }

  Optional<Дробь> горизонт() {
    return поручение.горизонт().map(текст -> момент(текст, "--horizon"));
  }

  /** The terms in words, with times as they were written. */
  List<Пояснение> условия() {
    var условия = new ArrayList<Сообщение>();
    поручение
        .пределДействий()
        .ifPresent(предел -> условия.add(Сообщение.из("optimize.term.actions", предел)));
    условия.addAll(поручение.игрок().часы(партия));
    if (поручение.игрок().заходы().isPresent() && партия.начало().игра().офлайн().isPresent()) {
      условия.add(
          Сообщение.из(
              поручение.игрок().открыта() ? "optimize.term.open" : "optimize.term.closed"));
    }
    поручение
        .вехи()
        .forEach(
            веха ->
                условия.add(
                    Сообщение.из(
                        "optimize.term.milestone",
                        веха.условие(),
                        ПараметрыИгрока.время(веха.срок()))));
    условия.addAll(поручение.игрок().запреты(партия));
    return условия.stream().map(Выдача::пояснение).toList();
  }

  private Дробь момент(String текст, String флаг) {
    Дробь момент = партия.вПериодах(текст, флаг);
    if (момент.меньше(партия.начало().время())) {
      throw new Отказ(
          Место.целиком(флаг), "save.past", момент.кратко(), партия.начало().время().кратко());
    }
    return момент;
  }

  /** A search drops plans on which a formula fails, which would hide a mistake in the request. */
  private static void проверитьБездействие(Запрос запрос) {
    try {
      Судья.рассудить(запрос, List.of(), () -> true);
    } catch (Отказ отказ) {
      Ошибка ошибка = отказ.ошибки().get(0);
      throw new Отказ(ошибка.место(), "optimize.idle", ошибка.причина());
    }
  }

  Optional<ИсходныйПлан> исходный(Запрос запрос) {
    Optional<Дробь> срок = горизонт().filter(любой -> поручение.наВремя());
    return поручение
        .план()
        .map(чтение -> ИсходныйПлан.оценить(запрос, чтение.apply(партия)))
        .map(план -> срок.map(план::соСроком).orElse(план));
  }

  /** The request as results show it. */
  Вопрос вопрос(Запрос запрос) {
    return new Вопрос(
        запрос.цельПоиска().формула().текст(),
        поручение.наВремя(),
        горизонт().map(Выдача::число),
        условия(),
        запрос.случаен() ? OptionalInt.of(поручение.прогонов().orElse(1)) : OptionalInt.empty());
  }

  /** Plays a request in which chance has a part, once for each seed. */
  List<ПоискСРиском.Исход> сРиском(Запрос запрос, Duration лимит, Таймер отсчёт, Надзор надзор) {
    if (поручение.парето()) {
      throw new Отказ(Место.целиком("--pareto"), "optimize.pareto_chance");
    }
    if (поручение.план().isPresent()) {
      throw new Отказ(Место.целиком("--from"), "from.chance");
    }
    List<Мир> начала =
        Lists.transform(
            партия.зёрна(поручение.прогонов().orElse(1), true),
            зерно ->
                поручение
                    .игрок()
                    .начало(партия, партия.началоПри(зерно))
                    .сОграничениями(запрос.начало().ограничения()));
    return ПоискСРиском.провести(запрос, начала, горизонт(), Таймер.работа(лимит), отсчёт, надзор);
  }

  /** Under the core rules the search knows no deadline, so it can say by how much one is missed. */
  boolean поздно(Дробь значение) {
    return поручение.наВремя() && горизонт().filter(значение::больше).isPresent();
  }

  /** Why no plan meets the request, where that is proved. */
  Optional<Сообщение> невозможно(Сводка сводка) {
    String ключ = сводка.оптимальна() ? "optimize.reason.earliest" : "optimize.reason.not_before";
    return сводка
        .невозможно()
        .or(
            () ->
                сводка
                    .граница()
                    .filter(this::поздно)
                    .map(граница -> Сообщение.из(ключ, граница.кратко())));
  }

  /** What a search shows: a value that meets the request, or the reason that there is none. */
  Замер замер(Сводка сводка, Optional<Дробь> значение, Optional<Дробь> граница) {
    if (значение.isPresent()) {
      return new Замер(
          значение.equals(граница) ? Оптимум.Статус.ОПТИМАЛЕН : Оптимум.Статус.НАЙДЕН,
          значение.map(Выдача::число),
          граница.map(Выдача::число),
          Optional.empty());
    }
    Optional<Сообщение> невозможно = невозможно(сводка);
    return new Замер(
        невозможно.isPresent() ? Оптимум.Статус.НЕВОЗМОЖЕН : Оптимум.Статус.НЕ_НАЙДЕН,
        Optional.empty(),
        граница.map(Выдача::число),
        Optional.of(Выдача.пояснение(невозможно.orElseGet(() -> неудача(сводка)))));
  }

  private static Сообщение неудача(Сводка сводка) {
    return сводка
        .лучшая()
        .map(находка -> Сообщение.из("optimize.reason.late", находка.значение().кратко()))
        .orElseGet(() -> Сообщение.из("optimize.reason.gave_up"));
  }
}
