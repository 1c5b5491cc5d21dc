package avt.app;

import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.input.Загрузчик;
import avt.input.Режим;
import avt.input.Содержимое;
import avt.input.ЧтениеРасписания;
import avt.input.ЧтениеСохранения;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.study.Исследование;
import avt.study.Финал;
import avt.world.Мир;
import avt.world.Надзор;
import avt.Паспорт;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game that is ready to play: its files, read, and the world that every command starts from.
 *
 * @param исходный that world before the seed is applied
 */
public record Партия(
    ПараметрыЗагрузки загрузка,
    Содержимое содержимое,
    Режим режим,
    Паспорт паспорт,
    Мир исходный,
    Мир начало,
    Надзор надзор) {
  private static final int ПРЕДЕЛ_ПРОГОНОВ = 100_000;

  public static Партия открыть(ПараметрыЗагрузки загрузка, Надзор надзор) {
    return загрузка.сохранение().isEmpty()
        ? новая(загрузка, List.of(), надзор)
        : сохранённая(
            загрузка, new ЧтениеСохранения(загрузка.доступ(), загрузка.сохранение().get()), надзор);
  }

  /** The same game with the lifetime totals that a question reads. A save has only its own. */
  public Партия сИтогами(List<String> формулы) {
    return загрузка.сохранение().isEmpty()
            && формулы.stream().anyMatch(текст -> Имена.ИТОГИ.stream().anyMatch(текст::contains))
        ? новая(загрузка, формулы, надзор)
        : this;
  }

  private static Партия новая(ПараметрыЗагрузки загрузка, List<String> формулы, Надзор надзор) {
    Содержимое содержимое =
        Загрузчик.загрузить(
            загрузка.доступ(), загрузка.файл(), загрузка.замены(), РеестрМеханик.ВСЕ, формулы);
    return собрать(
        загрузка,
        содержимое,
        new Режим(Map.of(), 0, Optional.empty()),
        Мир.нулевой(содержимое.игра(), загрузка.зерно().orElse(0), false),
        надзор);
  }

  private static Партия сохранённая(
      ПараметрыЗагрузки загрузка, ЧтениеСохранения сохранение, Надзор надзор) {
    Function<Map<String, String>, Содержимое> чтение =
        замены ->
            Загрузчик.загрузить(
                загрузка.доступ(), загрузка.файл(), замены, РеестрМеханик.ВСЕ, сохранение.итоги());
    Содержимое содержимое = чтение.apply(загрузка.замены());
    Режим прежний = сохранение.режим(содержимое.правила());
    // The rules are matched as they were set when saving, so a new --set is never a difference.
    сохранение.сверить(
        содержимое.заменыПравил().equals(прежний.определения())
            ? содержимое.правила()
            : чтение.apply(прежний.определения()).правила());
    var замены = new HashMap<>(прежний.определения());
    замены.putAll(содержимое.замены());
    if (!замены.equals(содержимое.замены())) {
      содержимое = чтение.apply(замены);
    }
    return собрать(загрузка, содержимое, прежний, сохранение.мир(содержимое), надзор);
  }

  private static Партия собрать(
      ПараметрыЗагрузки загрузка, Содержимое содержимое, Режим прежний, Мир начало, Надзор надзор) {
    var режим =
        new Режим(
            содержимое.заменыПравил(),
            загрузка.зерно().orElse(прежний.зерно()),
            загрузка.началоЧасов().or(прежний::началоЧасов));
    Optional<LocalDateTime> своё = содержимое.игра().часы().начало();
    Optional<LocalDateTime> началоЧасов =
        режим.началоЧасов().map(текст -> ЧтениеРасписания.начало(текст, своё)).or(() -> своё);
    return new Партия(
        загрузка,
        содержимое,
        режим,
        Выдача.паспорт(
            содержимое,
            началоЧасов,
            начало.случаен() ? OptionalLong.of(режим.зерно()) : OptionalLong.empty()),
        начало,
        начало.сЗерном(режим.зерно()),
        надзор);
  }

  public Партия под(Надзор другой) {
    return new Партия(загрузка, содержимое, режим, паспорт, исходный, начало, другой);
  }

  /** The starting world under another seed. A new game starts afresh, for its draws at time 0. */
  public Мир началоПри(long зерно) {
    return загрузка.сохранение().isEmpty()
        ? Мир.нулевой(содержимое.игра(), зерно, false)
        : исходный.сЗерном(зерно);
  }

  /** The seeds of so many runs; only the first, if chance has no part in them. */
  public List<Long> зёрна(int прогонов, boolean случайны) {
    if (прогонов < 1 || прогонов > ПРЕДЕЛ_ПРОГОНОВ) {
      throw new Отказ(Место.целиком("--runs"), "runs.range", ПРЕДЕЛ_ПРОГОНОВ);
    }
    return IntStream.range(0, случайны ? прогонов : 1).mapToObj(и -> режим.зерно() + и).toList();
  }

  /** The starting world with a journal, which for a new game holds the events at time 0. */
  public Мир началоСЖурналом() {
    return загрузка.сохранение().isEmpty()
        ? Мир.нулевой(содержимое.игра(), режим.зерно(), true)
        : начало.сЖурналом();
  }

  public Исследование исследование() {
    return содержимое
        .исследование()
        .orElseThrow(() -> Загрузчик.нужноИсследование(загрузка.файл()));
  }

  /** A flag's formula. */
  public Формула формула(String текст, String флаг) {
    return начало
        .игра()
        .область()
        .разобрать(new ТекстФормулы.Строка(Типографика.флаг(текст), Место.целиком(флаг)));
  }

  /** A flag's TIME, in periods. */
  public Дробь вПериодах(String время, String флаг) {
    return Длительность.вПериодах(время, содержимое.игра().часы(), Место.целиком(флаг));
  }

  /** The horizon in periods. Refuses it, or without one the study's own end, if it has passed. */
  Optional<Дробь> горизонт(Optional<String> время) {
    Optional<Дробь> горизонт = время.map(текст -> вПериодах(текст, "--horizon"));
    if (горизонт.isEmpty()) {
      if (исследование().финал().orElse(null) instanceof Финал.Момент момент) {
        проверитьСрок("final.at", момент.время());
      }
      исследование().срок().ifPresent(срок -> проверитьСрок("give_up_after", срок));
    } else if (горизонт.get().меньше(начало.время())) {
      throw new Отказ(
          Место.целиком("--horizon"),
          "save.past",
          горизонт.get().кратко(),
          начало.время().кратко());
    }
    return горизонт;
  }

  private void проверитьСрок(String ключ, Дробь срок) {
    if (срок.меньше(начало.время())) {
      throw new Отказ(
          Место.целиком(загрузка.файл().toString()),
          "save.past_key",
          ключ,
          срок.кратко(),
          начало.время().кратко());
    }
  }

  /** Every file that was read. */
  public List<Path> файлы() {
    return Stream.concat(содержимое.файлы().stream(), загрузка.сохранение().stream()).toList();
  }
}
