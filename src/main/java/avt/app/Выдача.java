package avt.app;

import avt.app.orders.ВыдачаЗаказов;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.input.Содержимое;
import avt.message.Сообщение;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Надпись;
import avt.search.Запрос;
import avt.strategy.Истина;
import avt.strategy.РеализацияСценария;
import avt.study.Исследование;
import avt.study.Финал;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.graph.Соперник;
import avt.tactics.ranking.Приговор;
import avt.tactics.ranking.Ранжир;
import avt.tactics.РезультатЭтапа;
import avt.world.Журнал;
import avt.world.Закрытие;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.СрокиПлана;
import avt.world.Тупики;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.Вердикт;
import avt.Итог;
import avt.ИтогГипотезы;
import avt.ИтогСценария;
import avt.ИтогЭтапа;
import avt.Мерило;
import avt.Описание;
import avt.Отставание;
import avt.Память;
import avt.Паспорт;
import avt.Паузы;
import avt.Пояснение;
import avt.Сравнение;
import avt.Текст;
import avt.Ход;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the engine's results into the public records. */
public final class Выдача {
  private static final int ЗНАКОВ = 12;

  private Выдача() {}

  public static BigDecimal число(Дробь дробь) {
    return дробь.десятичная(ЗНАКОВ);
  }

  public static Пояснение пояснение(Сообщение сообщение) {
    return Конструкторы.взять().пояснение(сообщение);
  }

  private static Текст текст(Надпись надпись) {
    return new Текст(надпись.поЯзыкам());
  }

  static Паспорт паспорт(Содержимое файл, Optional<LocalDateTime> началоЧасов, OptionalLong зерно) {
    Действительность игра = файл.игра();
    var надписи = new HashMap<String, Текст>();
    файл.исследование()
        .map(Исследование::надписи)
        .orElse(игра.надписи())
        .forEach((имя, надпись) -> надписи.put(имя, текст(надпись)));

    return new Паспорт(
        текст(файл.исследование().map(Исследование::заголовок).orElse(игра.заголовок())),
        надписи,
        число(игра.часы().секундВПериоде()),
        началоЧасов,
        игра.величины().stream().map(Величина::имя).toList(),
        игра.действия().stream().map(Действие::имя).toList(),
        зерно,
        игра.действия().stream()
            .filter(Действие::ответ)
            .map(Действие::имя)
            .collect(Collectors.toSet()));
  }

  /** Plans carry no journal, so each step is taken again with one. */
  private static List<ИтогСценария.Весть> вести(План план) {
    var вести = new ArrayList<ИтогСценария.Весть>();
    int шаг = 0;
    for (var переход :
        план.мир().механики().isEmpty() ? List.<План.Переход>of() : план.переходы()) {
      шаг++;
      var журнал = переход.откуда().сЖурналом().после(переход.шаг()).flatMap(Мир::журнал);
      for (var запись : журнал.map(Журнал::записи).orElse(List.of())) {
        if (запись.раздел().equals("events")) {
          вести.add(
              new ИтогСценария.Весть(запись.имя(), число(запись.время()), шаг, запись.поля()));
        }
      }
    }
    return вести;
  }

  public static Итог итог(План план) {
    Мир мир = план.мир();
    var состояние = new LinkedHashMap<String, BigInteger>();
    for (Величина величина : мир.игра().величины()) {
      состояние.put(величина.имя(), мир.величина(величина.номер()).числитель());
    }
    var ходы = new ArrayList<Ход>();
    BigDecimal время = null;
    List<План.Переход> переходы = план.переходы();
    List<Дробь> сроки = СрокиПлана.из(переходы);
    for (План.Переход переход : переходы) {
      время = время == null ? число(переход.откуда().время()) : время;
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        Дробь срок = сроки.get(ходы.size());
        ходы.add(
            new Ход(
                заказ.действие().имя(),
                заказ.единиц().числитель(),
                время,
                срок.equals(переход.откуда().время()) ? время : число(срок)));
      } else {
        BigDecimal конец = число(переход.куда().время());
        ходы.add(
            new Ход(
                Ход.ОЖИДАНИЕ,
                переход.шаг().единиц().числитель(),
                время,
                конец,
                Lists.transform(
                    Закрытие.отлучки(переход.откуда(), переход.шаг().единиц()), Дробь::числитель)));
        время = конец;
      }
    }
    return new Итог(число(мир.время()), состояние, ходы);
  }

  public static Описание.Замысел замысел(Этап этап) {
    return new Описание.Замысел(
        этап.цели().stream().map(Цель::имя).toList(), этап.до().map(Формула::текст));
  }

  public static Сравнение сравнение(
      Паспорт паспорт,
      Исследование исследование,
      Истина истина,
      Optional<Паузы> паузы,
      Optional<Память> память,
      Optional<Отставание> отставание,
      Расписание расписание,
      Optional<Запрос> запрос) {
    boolean поВремени =
        истина.поГоризонту() || исследование.финал().orElse(null) instanceof Финал.Момент;
    return new Сравнение(
        паспорт,
        исследование.критерии().stream()
            .map(критерий -> new Мерило(критерий.максимум(), критерий.текст()))
            .toList(),
        истина.момент().map(Выдача::число),
        истина.поГоризонту(),
        Ядра.отобразить(истина.места(), место -> сценарий(место, поВремени, расписание, запрос)),
        истина.выводы().stream()
            .map(
                вывод ->
                    new ИтогГипотезы(
                        вывод.гипотеза().имя(),
                        текст(вывод.гипотеза().текст()),
                        вердикт(вывод.приговор()),
                        вывод.перевес().map(Выдача::число)))
            .toList(),
        паузы,
        память,
        отставание,
        истина.проверкиГрубы() ? List.of(пояснение(Сообщение.из("cache.coarse"))) : List.of(),
        Stream.concat(
                истина.советы().stream(),
                истина.места().stream()
                    .limit(1)
                    .filter(место -> место.реализация().план().мир().закрытие().isPresent())
                    .map(место -> Сообщение.из("offline.closed")))
            .map(Выдача::пояснение)
            .toList());
  }

  private static Вердикт вердикт(Приговор приговор) {
    return Вердикт.valueOf(приговор.name());
  }

  public static List<BigDecimal> оценки(Ранжир.Оценка оценка) {
    return оценка.значения().stream().map(Выдача::число).toList();
  }

  private static ИтогСценария сценарий(
      Истина.Место место, boolean поВремени, Расписание расписание, Optional<Запрос> запрос) {
    РеализацияСценария реализация = место.реализация();
    Optional<Сообщение> тупик =
        поВремени || !реализация.действительна()
            ? Тупики.плана(реализация.план())
            : Optional.empty();
    // A plan that has taken no step is better explained by what its goal lacks.
    Optional<Сообщение> причина =
        реализация
            .причина()
            .map(
                своя ->
                    тупик.isEmpty() || реализация.план().переходы().isEmpty()
                        ? своя
                        : Сообщение.из("deadend.reason", тупик.get(), своя));
    return new ИтогСценария(
        реализация.сценарий().имя(),
        реализация.сценарий().выбор(),
        причина.map(Выдача::пояснение),
        итог(реализация.план()),
        место.оценка().map(Выдача::оценки).orElse(List.of()),
        место.оценка().map(оценка -> число(оценка.времяФинала())),
        реализация.этапы().stream().map(этап -> этап(этап, расписание)).toList(),
        тупик.map(Выдача::пояснение),
        вести(реализация.план()),
        ВыдачаЗаказов.распорядок(
            реализация.план(), расписание, реализация.действительна() ? запрос : Optional.empty()));
  }

  private static ИтогЭтапа этап(РезультатЭтапа этап, Расписание расписание) {
    return new ИтогЭтапа(
        замысел(этап.этап()),
        число(этап.граф().корень().время()),
        этап.момент().map(Выдача::число),
        этап.планы().stream()
            .map(
                план ->
                    new ИтогЭтапа.Соперник(
                        план.способ().stream().map(Выдача::пояснение).toList(),
                        итог(план.план()),
                        оценки(план.оценка()),
                        ВыдачаЗаказов.распорядок(план.план(), расписание, Optional.empty())))
            .toList(),
        этап.отсечено().stream()
            .map(
                отсечение ->
                    new ИтогЭтапа.Отсечённое(
                        пояснение(отсечение.что()),
                        отсечение.планов(),
                        пояснение(отсечение.причина())))
            .toList(),
        этап.выводы().stream()
            .map(
                вывод ->
                    new ИтогЭтапа.Тактическая(
                        пояснение(вывод.гипотеза()), вердикт(вывод.приговор())))
            .toList(),
        этап.граф().миров(),
        этап.источник() != РезультатЭтапа.Источник.ПЕРЕБОР,
        этап.проверки(),
        этап.тактика().map(Соперник::обрезан).orElse(false),
        этап.переборУрезан(),
        этап.источник() == РезультатЭтапа.Источник.ПЕРЕПРОВЕРКА);
  }
}
