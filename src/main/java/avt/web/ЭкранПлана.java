package avt.web;

import avt.report.kit.ФорматИгры;
import avt.report.optimize.ОтветПоиска;
import avt.report.orders.ДанныеЗаказов;
import avt.report.orders.Календарь;
import avt.report.Отчёт;
import avt.Итог;
import avt.Модель;
import avt.Наблюдатель;
import avt.Оптимум;
import avt.ОценкаПлана;
import avt.Поручение;
import avt.Пояснение;
import avt.Ход;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;

/** Finds a plan, and times the user's own. */
record ЭкранПлана(Обращение обращение) {
  private static final Duration ПРЕДЕЛ_РАСЧЁТА = Duration.ofSeconds(10);
  private static final String ПЛАН = "plan.json";

  /** Searches, from the page's list if it sent one. */
  Map<String, Object> искать(ФоноваяРабота задание) throws IOException {
    Модель модель = обращение.модель();
    Поручение поручение = обращение.поручениеСЦелью();
    boolean отСвоего = обращение.поля().есть("orders");
    КоманднаяСтрока команда = обращение.команда("optimize").сПоиском();
    if (отСвоего) {
      команда.флаг("from", ПЛАН);
    }
    задание.показывать(
        рекорд -> {
          ВидПлана вид = вид(оценить(модель, поручение.сПланом(рекорд.план().get().план())));
          var данные = вид.целиком(true);
          данные.put("command", команда.toString());
          рекорд.граница().ifPresent(граница -> данные.put("bound", вид.граница(граница)));
          return данные;
        });
    Оптимум оптимум =
        модель
            .сНаблюдателем(задание)
            .оптимизировать(
                отСвоего ? поручение.сПланом(оценить(модель, сПланом()).итог().план()) : поручение);
    Map<String, Object> ответ =
        оптимум.значение().isPresent()
            ? вид(оценить(модель, поручение.сПланом(оптимум.итог().план()))).целиком(true)
            : new HashMap<>();
    ответ.put("answer", new ОтветПоиска(оптимум, обращение.слова()).абзацы());
    ответ.put("command", команда.toString());
    return ответ;
  }

  /**
   * Times a list of orders. The list is sent at once, and the charts follow. A pasted list loses
   * the waits that change nothing.
   */
  void расставить(Обмен обмен) throws IOException {
    ОценкаПлана оценка = оценить(обращение.модель(), сПланом());
    ВидПлана вид = вид(оценка);
    Map<String, Object> ответ = вид.список(обращение.поля().есть("list"));
    ответ.put(
        "warnings",
        new ВидОшибки(обращение.папка(), обращение.слова()).замечания(оценка.предупреждения()));
    ответ.put("command", обращение.команда("replay", ПЛАН).изВопроса("until").toString());
    обмен.событие(Map.of("best", ответ));
    обмен.событие(Map.of("result", вид.графики()));
  }

  /** The world after the orders that the player has ticked off, or at a later time. */
  Map<String, Object> отметка() throws IOException {
    Модель модель = обращение.модель();
    Поручение сделанное = сПланом();
    Optional<String> сейчас = обращение.поля().введено("now");
    if (сейчас.isPresent()) {
      // The goal is named so that the world keeps the totals that it reads.
      ОценкаПлана доСейчас =
          оценить(
              модель,
              Поручение.максимум(обращение.цель().orElse("0"), сейчас.get())
                  .сИгроком(обращение.игрок())
                  .сПланом(ходы()));
      if (доСейчас.пункты().stream()
          .anyMatch(пункт -> пункт.исход() == ОценкаПлана.Исход.ПОСЛЕ_ГОРИЗОНТА)) {
        throw new ОтказСервера(
            HttpStatus.UNPROCESSABLE_ENTITY_422, "serve.too_early", сейчас.get());
      }
      сделанное = сделанное.сПланом(доСейчас.итог().план());
    }
    String сохранение = оценить(модель, сделанное).сохранение().текст();
    Итог мир =
        new Обращение(
                обращение.папка(),
                обращение.кеш(),
                обращение.слова(),
                new Поля(Map.of("file", обращение.имя(), "save", сохранение)))
            .модель()
            .повторить(List.of())
            .итог();
    var формат = new ФорматИгры(модель.паспорт(), обращение.слова());
    return Map.of(
        "save",
        сохранение,
        "time",
        формат.часы(мир.время()),
        "stocks",
        мир.состояние().entrySet().stream()
            .map(пара -> ОписаниеИгры.значение(формат, пара.getKey(), пара.getValue().toString()))
            .toList());
  }

  /** The text of a file to download. */
  Map<String, Object> выгрузить() throws IOException {
    Модель модель = обращение.модель();
    ОценкаПлана оценка = оценить(модель, сПланом());
    var формат = new ФорматИгры(оценка.паспорт(), обращение.слова());
    var текст = new StringWriter();
    switch (обращение.поля().текст("name")) {
      case ПЛАН ->
          Отчёт.данными(обращение.слова(), текст)
              .повтор(модель.повторить(оценка.итог().план()), true);
      case "plan.ics" -> new Календарь(формат, оценка.распорядок()).написать(текст);
      default -> new ДанныеЗаказов(формат, оценка.распорядок()).таблица().написать(текст);
    }
    return Map.of("text", текст.toString());
  }

  private ВидПлана вид(ОценкаПлана оценка) {
    return new ВидПлана(оценка, обращение.слова(), обращение.цель().isPresent());
  }

  private Поручение сПланом() {
    return обращение.поля().есть("list")
        ? обращение.поручение().сПланом(Обращение.СПИСОК)
        : обращение.поручение().сПланом(ходы());
  }

  private List<Ход> ходы() {
    return обращение.поля().объекты("orders").stream()
        .map(
            заказ -> {
              String единиц = заказ.текст("units");
              if (!единиц.matches("\\d{1,1000}")) {
                throw Поля.неПонято();
              }
              return new Ход(
                  заказ.текст("action"), new BigInteger(единиц), BigDecimal.ZERO, BigDecimal.ZERO);
            })
        .toList();
  }

  private static ОценкаПлана оценить(Модель модель, Поручение поручение) {
    long конец = System.nanoTime() + ПРЕДЕЛ_РАСЧЁТА.toNanos();
    return модель
        .сНаблюдателем(
            new Наблюдатель() {
              @Override
              public void сообщить(double доля, Пояснение что) {}

              @Override
              public boolean хватит() {
                return System.nanoTime() - конец > 0;
              }
            })
        .оценить(поручение);
  }
}
