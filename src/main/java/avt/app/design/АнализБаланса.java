package avt.app.design;

import static java.util.Objects.requireNonNull;

import avt.app.optimize.ЛучшийИгрок;
import avt.app.Выдача;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.search.engine.ПростойИгрок;
import avt.search.Запрос;
import avt.search.Находка;
import avt.search.Таймер;
import avt.search.ЦельПоиска;
import avt.world.План;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.Балансировка;
import avt.Паспорт;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the best plan, and then the best without each action. Except under chance, all the searches
 * share their plans, so a ban never beats the best player, and each loss is between the best plans
 * that any of them has found.
 */
public final class АнализБаланса {
  private static final double БЕСПОЛЕЗНО = 0.001;

  /** A loss below this share may be a search's own shortfall, so it gets most of the time. */
  private static final double СОМНИТЕЛЬНО = 0.02;

  /** A search that is shorter and finds no plan says nothing. */
  private static final Duration ДОСТАТОЧНО = Duration.ofSeconds(1);

  private final Паспорт паспорт;
  private final ЛимитВремени лимит;
  private final ЛучшийИгрок лучший;
  private final Запрос запрос;
  private final Map<Действие, ЛучшийИгрок> запреты;

  public АнализБаланса(Партия партия, ПараметрыПоиска поручение) {
    паспорт = партия.паспорт();
    лимит = new ЛимитВремени(поручение.лимит(), партия.надзор());
    лучший = ЛучшийИгрок.из(партия, поручение);
    запрос = лучший.запрос();
    запреты = Maps.toMap(запрос.действия(), лучший::без);
  }

  public Балансировка провести() {
    var образцы = new ArrayList<>(лучший.данные());
    List<ПростойИгрок.Правило> правила =
        запрос.случаен() ? List.of() : List.of(ПростойИгрок.Правило.values());
    List<Optional<Находка>> простые = простые(правила);
    простые.forEach(простой -> простой.ifPresent(находка -> образцы.add(находка.шаги())));
    if (запрос.случаен()) {
      сыгратьВсе();
    } else {
      искатьВсе(образцы);
    }
    var игроки =
        new ArrayList<>(
            List.of(new Балансировка.Игрок("best", лучший.значение().map(Выдача::число))));
    for (int и = 0; и < правила.size(); и++) {
      игроки.add(
          new Балансировка.Игрок(
              правила.get(и).ключ, простые.get(и).flatMap(лучший::значение).map(Выдача::число)));
    }
    План план = план();
    var темп = new ТемпПлана(запрос, план);
    var кривые = new КривыеДохода(запрос, план);
    return new Балансировка(
        паспорт,
        лучший.вопрос(),
        лучший.замер(),
        Выдача.итог(план),
        запрос.действия().stream()
            .map(действие -> темп.покупка(действие, потеря(действие)))
            .toList(),
        темп.простои(),
        ПоискЦиклов.найти(запрос, план),
        игроки,
        кривые.кривые(),
        кривые.прогресс(),
        лимит.остановка());
  }

  private План план() {
    return лучший.безПауз().map(Находка::план).orElseGet(() -> План.от(запрос.начало()));
  }

  private List<Optional<Находка>> простые(List<ПростойИгрок.Правило> правила) {
    лимит.заняться(Сообщение.из("design.progress.players"));
    var таймер = Таймер.на(лимит.часть(0.2));
    return Ядра.отобразить(
        правила,
        правило -> ПростойИгрок.сыграть(запрос, правило, () -> таймер.истёк() || лимит.хватит()));
  }

  private void искатьЛучший(double часть, List<List<Шаг>> образцы) {
    лимит.заняться(Сообщение.из("design.progress.best"));
    лимит.искать(лучший, лимит.часть(часть), образцы);
    обменяться();
  }

  /** It ends with the bans: a later gain of the best plan alone would count as a loss of theirs. */
  private void искатьВсе(List<List<Шаг>> образцы) {
    искатьЛучший(0.25, образцы);
    if (лучший.значение().isEmpty() && !лучший.закончен() && !лимит.вышел()) {
      искатьЛучший(0.6, List.of());
    }
    if (лучший.значение().isPresent()) {
      искатьЗапреты(0.35);
      if (!лучший.закончен() && !лимит.вышел()) {
        искатьЛучший(0.2, List.of());
      }
      искатьЗапреты(0.5);
      искатьЗапреты(0.9);
    }
  }

  /** An action that the best plan does not order needs no search. */
  private void искатьЗапреты(double часть) {
    Map<ЛучшийИгрок, Double> веса =
        Maps.toMap(
            запрос.действия().stream()
                .filter(лучший::заказывает)
                .map(this::без)
                .filter(игрок -> !игрок.закончен())
                .toList(),
            this::вес);
    var доли =
        лимит.разделить(часть, веса.size(), веса.values().stream().mapToDouble(вес -> вес).sum());
    List<List<Шаг>> образцы = лучший.шаги().stream().toList();
    лимит.заняться(Сообщение.из("design.progress.losses"));
    Ядра.отобразить(
        веса.entrySet().stream()
            .sorted(Map.Entry.<ЛучшийИгрок, Double>comparingByValue().reversed())
            .toList(),
        задание ->
            доли.выполнить(
                задание.getValue(),
                время -> {
                  if (!лимит.вышел()) {
                    лимит.искать(задание.getKey(), время, образцы);
                  }
                  return время;
                }));
    обменяться();
  }

  /** Under chance no plan passes between the players, so only equal work makes them comparable. */
  private void сыгратьВсе() {
    List<ЛучшийИгрок> все = Stream.concat(Stream.of(лучший), запреты.values().stream()).toList();
    Duration время = лимит.часть(1.0 / все.size());
    лимит.заняться(Сообщение.из("design.progress.losses"));
    Ядра.отобразить(
        все,
        игрок -> {
          if (игрок.equals(лучший) || !лимит.вышел()) {
            лимит.искать(игрок, время, List.of());
          }
          return игрок;
        });
  }

  private double вес(ЛучшийИгрок игрок) {
    double доля =
        разница(игрок.значение(), лучший.значение()).map(this::доля).orElse(СОМНИТЕЛЬНО / 2);
    return доля >= БЕСПОЛЕЗНО && доля < СОМНИТЕЛЬНО ? 4 : 1;
  }

  private void обменяться() {
    запреты.values().forEach(лучший::перенять);
    for (ЛучшийИгрок игрок : запреты.values()) {
      игрок.перенять(лучший);
      запреты.values().forEach(игрок::перенять);
    }
  }

  private ЛучшийИгрок без(Действие действие) {
    return requireNonNull(запреты.get(действие));
  }

  private Optional<Балансировка.Потеря> потеря(Действие действие) {
    ЛучшийИгрок игрок = без(действие);
    Optional<Дробь> потеря = разница(игрок.значение(), лучший.значение());
    if (лучший.значение().isEmpty()
        || (запрос.случаен() && !(лучший.закончен() && игрок.закончен()))
        || (потеря.isEmpty()
            && !игрок.закончен()
            && (лимит.хватит() || игрок.искал().compareTo(ДОСТАТОЧНО) < 0))) {
      return Optional.empty();
    }
    Optional<Дробь> неМеньше = разница(игрок.граница(), лучший.значение()).map(Дробь.НОЛЬ::макс);
    Optional<Дробь> неБольше = разница(игрок.значение(), лучший.граница());
    return Optional.of(
        new Балансировка.Потеря(
            нужность(игрок, потеря),
            потеря.map(Выдача::число),
            потеря
                .map(this::доля)
                .filter(Double::isFinite)
                .map(доля -> new BigDecimal(доля, new MathContext(3))),
            потеря.isEmpty()
                ? игрок.точен()
                : лучший.точен() && (игрок.точен() || потеря.get().ноль()),
            неМеньше.map(Выдача::число),
            неБольше.map(Выдача::число)));
  }

  private Балансировка.Нужность нужность(ЛучшийИгрок игрок, Optional<Дробь> потеря) {
    if (потеря.isEmpty()
        || (!наВремя()
            && лучший.значение().orElseThrow().знак() > 0
            && игрок.значение().orElseThrow().знак() <= 0)) {
      return Балансировка.Нужность.НЕОБХОДИМО;
    }
    return доля(потеря.get()) < БЕСПОЛЕЗНО
        ? Балансировка.Нужность.БЕСПОЛЕЗНО
        : Балансировка.Нужность.ПОЛЕЗНО;
  }

  private boolean наВремя() {
    return запрос.цельПоиска() instanceof ЦельПоиска.Скорее;
  }

  /** By how much the first is worse. */
  private Optional<Дробь> разница(Optional<Дробь> худшее, Optional<Дробь> лучшее) {
    return худшее.flatMap(
        одно -> лучшее.map(другое -> наВремя() ? одно.минус(другое) : другое.минус(одно)));
  }

  private double доля(Дробь потеря) {
    Дробь целое =
        лучший.значение().orElseThrow().минус(наВремя() ? запрос.начало().время() : Дробь.НОЛЬ);
    if (целое.ноль()) {
      return потеря.знак() <= 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    return потеря.разделить(целое.модуль()).примерно();
  }
}
