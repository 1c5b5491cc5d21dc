package avt.input;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.study.Цель;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code goals}, and then the lists that name them. */
final class ЧтениеЦелей {
  private static final List<String> КЛЮЧИ = List.of("reach", "do", "repeat", "until", "using");

  private final Действительность игра;
  private final ЧтениеФормул формулы;
  private final СборщикОшибок ошибки;

  /** A refused goal keeps its name, so that its uses are not reported too. */
  private final Map<String, Optional<Цель>> цели = new LinkedHashMap<>();

  ЧтениеЦелей(
      Действительность игра, ЧтениеФормул формулы, СборщикОшибок ошибки, List<Карта.Поле> поля) {
    this.игра = игра;
    this.формулы = формулы;
    this.ошибки = ошибки;
    for (Карта.Поле поле : поля) {
      цели.put(поле.имя(), ошибки.попытка(() -> цель(поле)).orElse(Optional.empty()));
    }
  }

  List<Цель> все() {
    var все = new ArrayList<Цель>();
    for (Optional<Цель> цель : цели.values()) {
      цель.ifPresent(все::add);
    }
    return все;
  }

  List<Цель> поИменам(Узел список) {
    var названные = new HashSet<String>();
    var итог = new ArrayList<Цель>();
    for (Скаляр имя : ошибки.каждый(список.элементы(), Узел::скаляр)) {
      if (!цели.containsKey(имя.текст())) {
        ошибки.добавить(
            Подсказка.неизвестно(имя.место(), "input.unknown_goal", имя.текст(), цели.keySet()));
      } else if (!названные.add(имя.текст())) {
        ошибки.добавить(имя.место(), "input.listed_twice", имя.текст());
      } else {
        цели.get(имя.текст()).ifPresent(итог::add);
      }
    }
    return итог;
  }

  private Optional<Цель> цель(Карта.Поле поле) {
    ЧтениеНадписей.проверитьИмя(поле);
    if (!(поле.значение() instanceof Карта)) {
      throw new Отказ(поле.значение().место(), "input.bad_goal", поле.имя());
    }
    var раздел = new Раздел(поле.значение(), КЛЮЧИ, ошибки);
    раздел.толькоС("until", "repeat");
    раздел.толькоС("using", "reach");
    List<Действие> вложения = раздел.список("using", this::действие);
    var до = раздел.можно("until", формулы::формула);
    return switch (раздел.одинИз("reach", "do", "repeat").orElse("")) {
      case "reach" ->
          раздел.можно("reach", узел -> накопить(поле, формулы.формула(узел), вложения));
      case "do" ->
          раздел.можно("do", узел -> new Цель.Сделать(поле.имя(), поле.место(), действие(узел)));
      case "repeat" ->
          раздел.можно(
              "repeat", узел -> new Цель.Повторять(поле.имя(), поле.место(), действие(узел), до));
      default -> Optional.empty();
    };
  }

  private Действие действие(Узел узел) {
    return игра.действия().get(формулы.действие(узел));
  }

  private static Цель накопить(Карта.Поле поле, Формула условие, List<Действие> вложения) {
    var наибольшие = new LinkedHashMap<Integer, Дробь>();
    собрать(условие.выражение(), условие, наибольшие);
    var пороги = new ArrayList<Цель.Порог>();
    for (var порог : наибольшие.entrySet()) {
      пороги.add(new Цель.Порог(порог.getKey(), порог.getValue()));
    }
    return new Цель.Накопить(поле.имя(), поле.место(), пороги, условие, вложения);
  }

  private static void собрать(Выражение выражение, Формула условие, Map<Integer, Дробь> пороги) {
    if (!(раскрыть(выражение) instanceof Выражение.Применение терм)) {
      throw неПорог(условие);
    }
    Операция операция = терм.операция();
    if (операция == Операция.И) {
      for (Выражение часть : терм.аргументы()) {
        собрать(часть, условие, пороги);
      }
      return;
    }
    int сторона =
        switch (операция) {
          case НЕ_МЕНЬШЕ, БОЛЬШЕ -> 0;
          case НЕ_БОЛЬШЕ, МЕНЬШЕ -> 1;
          default -> throw неПорог(условие);
        };
    var граница = new Формула(условие.текст(), условие.место(), терм.аргументы().get(1 - сторона));
    if (!(раскрыть(терм.аргументы().get(сторона)) instanceof Переменная величина)
        || величина.вид() != Переменная.Вид.ВЕЛИЧИНА
        || !граница.постоянна()) {
      throw неПорог(условие);
    }
    Дробь число = граница.значение();
    Дробь целое =
        операция == Операция.БОЛЬШЕ || операция == Операция.МЕНЬШЕ
            ? число.вниз().плюс(Дробь.ОДИН)
            : число.вверх();
    пороги.put(величина.номер(), целое.макс(пороги.getOrDefault(величина.номер(), Дробь.НОЛЬ)));
  }

  /** Looks through {@code define}s that take no arguments. */
  private static Выражение раскрыть(Выражение выражение) {
    return выражение instanceof Выражение.Вызов вызов && вызов.аргументы().isEmpty()
        ? раскрыть(вызов.определение().строки().get(0).выражение())
        : выражение;
  }

  private static Отказ неПорог(Формула условие) {
    return new Отказ(условие.место(), "input.bad_reach", Подсказка.цитата(условие.текст()));
  }
}
