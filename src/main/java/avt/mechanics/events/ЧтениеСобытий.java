package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Выражение;
import avt.formula.Имена;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.rules.Действие;
import avt.rules.Часы;
import avt.world.Механика;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Reads {@code events}, and with its helpers the mechanic's other sections. */
public final class ЧтениеСобытий implements ВидМеханики.Чтение {
  /** The mechanic, for the loader. */
  public static final ВидМеханики ВИД =
      new ВидМеханики() {
        @Override
        public List<String> ключи() {
          return List.of("scopes", "modifier_types", "modifiers", "events");
        }

        @Override
        public List<String> ключиДействий() {
          return List.of("add", "fire");
        }

        @Override
        public Карта строчными(Карта игра) {
          return КлючиСобытий.строчными(игра);
        }

        @Override
        public Чтение начать(КонтекстЧтения контекст) {
          return new ЧтениеСобытий(контекст);
        }
      };

  /** An event in one place, before its formulas are read. */
  private record Запись(Адрес адрес, Место где, Раздел раздел, Optional<Переменная> открыт) {}

  private final КонтекстЧтения контекст;
  private final ЧтениеМодификаторов модификаторы;
  private final List<Запись> записи = new ArrayList<>();
  private final List<Событие> события = new ArrayList<>();

  private ЧтениеСобытий(КонтекстЧтения контекст) {
    this.контекст = контекст;
    var места = new ЧтениеМест(контекст);
    модификаторы = new ЧтениеМодификаторов(контекст, места);
    for (Карта.Поле поле : контекст.игра().поля("events")) {
      контекст.ошибки().проверка(() -> объявить(поле, места));
    }
  }

  private static List<String> сЭффектом(String... ключи) {
    return Stream.concat(Stream.of(ключи), ЧтениеЭффектов.КЛЮЧИ.stream()).toList();
  }

  private void объявить(Карта.Поле поле, ЧтениеМест места) {
    Имена.проверить(поле.имя(), поле.место());
    var раздел =
        new Раздел(
            поле.значение(),
            сЭффектом(
                "scope",
                "mean_time",
                "every",
                "at",
                "offline",
                "wait",
                "requires",
                "options",
                "deadline",
                "default",
                "after"),
            контекст.ошибки());
    раздел.толькоС("deadline", "options");
    раздел.толькоС("default", "deadline");
    раздел.толькоС("wait", "requires");
    for (Адрес адрес : места.адреса(поле.имя(), раздел)) {
      var имена = Stream.concat(Stream.of(адрес.имя()), адрес.место().stream()).toList();
      записи.add(
          new Запись(
              адрес,
              поле.место(),
              раздел,
              раздел.есть("options")
                  ? Optional.of(контекст.предложить("open", имена, поле.место()))
                  : Optional.empty()));
    }
  }

  @Override
  public Механика<?> прочитать(Часы часы) {
    модификаторы.прочитать();
    var эффекты =
        new ЧтениеЭффектов(
            контекст,
            часы,
            модификаторы.модификаторы.stream().map(Модификатор::адрес).toList(),
            записи.stream().map(Запись::адрес).toList());
    for (Запись запись : записи) {
      события.add(
          контекст
              .формулы()
              .область()
              .вМесте(запись.адрес().место().orElse(null), () -> событие(запись, эффекты)));
    }
    var правила =
        new ПравилаСобытий(
            модификаторы.итоги,
            модификаторы.модификаторы,
            события,
            контекст.действия().stream().map(эффекты::действия).toList());
    контекст.ошибки().проверка(() -> ПроверкаЦепочек.проверить(правила, контекст.действия()));
    return new МеханикаСобытий(правила);
  }

  private Событие событие(Запись запись, ЧтениеЭффектов эффекты) {
    Раздел раздел = запись.раздел();
    Optional<String> здесь = запись.адрес().место();
    return new Событие(
        запись.адрес(),
        запись.где(),
        таймер(раздел, эффекты),
        раздел.можно("requires", контекст.формулы()::формула),
        эффекты.эффект(раздел, "", здесь),
        запись.открыт().map(открыт -> выбор(раздел, открыт, эффекты, здесь)),
        раздел
            .можно(
                "after",
                узел ->
                    эффекты.эффект(
                        new Раздел(узел, ЧтениеЭффектов.КЛЮЧИ, контекст.ошибки()), "after", здесь))
            .orElse(Эффект.НИКАКОЙ));
  }

  private Optional<Событие.Таймер> таймер(Раздел раздел, ЧтениеЭффектов эффекты) {
    var ритмы = Stream.of(Событие.Ритм.values()).filter(ритм -> раздел.есть(ритм.ключ)).toList();
    if (ритмы.size() > 1) {
      контекст
          .ошибки()
          .добавить(
              раздел.место(), "input.several_of", ритмы.stream().map(ритм -> ритм.ключ).toList());
    }
    for (String ключ : ритмы.isEmpty() ? List.of("offline", "wait") : List.<String>of()) {
      if (раздел.есть(ключ)) {
        контекст.ошибки().добавить(раздел.место(), "events.needs_timer", ключ);
      }
    }
    return ритмы.stream()
        .findFirst()
        .flatMap(
            ритм ->
                раздел.можно(
                    ритм.ключ, узел -> таймер(ритм, эффекты.время(узел, ритм.ключ), раздел)));
  }

  private static Событие.Таймер таймер(Событие.Ритм ритм, Формула время, Раздел раздел) {
    if (ритм != Событие.Ритм.ОДНАЖДЫ && время.постоянна() && время.значение().ноль()) {
      throw new Отказ(время.место(), "events.not_positive", ритм.ключ, 0);
    }
    return new Событие.Таймер(
        ритм, время, раздел.флаг("offline") || ритм == Событие.Ритм.ОДНАЖДЫ, раздел.флаг("wait"));
  }

  private Событие.Выбор выбор(
      Раздел раздел, Переменная открыт, ЧтениеЭффектов эффекты, Optional<String> здесь) {
    List<String> имена = раздел.поля("options").stream().map(Карта.Поле::имя).toList();
    if (имена.isEmpty()) {
      контекст.ошибки().добавить(раздел.место(), "events.no_options");
    }
    List<Событие.Вариант> варианты =
        контекст.ошибки().каждый(раздел.поля("options"), поле -> вариант(поле, эффекты, здесь));
    OptionalInt поУмолчанию =
        раздел.можно("default", узел -> номерВарианта(узел, имена)).orElse(OptionalInt.empty());
    return new Событие.Выбор(
        открыт,
        варианты,
        раздел.можно("deadline", узел -> эффекты.время(узел, "deadline")),
        поУмолчанию);
  }

  private static OptionalInt номерВарианта(Узел узел, List<String> имена) {
    int номер = имена.indexOf(узел.скаляр().текст());
    if (номер < 0) {
      throw Подсказка.неизвестно(
          узел.место(), "events.unknown_option", узел.скаляр().текст(), имена);
    }
    return OptionalInt.of(номер);
  }

  private Событие.Вариант вариант(Карта.Поле поле, ЧтениеЭффектов эффекты, Optional<String> здесь) {
    Имена.проверить(поле.имя().equals("wait") ? "_" : поле.имя(), поле.место());
    var раздел = new Раздел(поле.значение(), сЭффектом("requires", "cost"), контекст.ошибки());
    return new Событие.Вариант(
        поле.имя(),
        раздел.можно("requires", контекст.формулы()::формула),
        раздел.суммы("cost", контекст.формулы()),
        эффекты.эффект(раздел, поле.имя(), здесь));
  }

  /** Each option is an action, open while its event waits for an answer. */
  @Override
  public List<Действие> действия(int первый) {
    var действия = new ArrayList<Действие>();
    for (Событие событие : события) {
      for (Событие.Вариант вариант : событие.варианты()) {
        String имя = событие.ответ(вариант);
        if (контекст.действия().stream().anyMatch(поле -> поле.имя().equals(имя))) {
          контекст.ошибки().добавить(событие.где(), "events.answer_taken", имя);
        }
        Переменная открыт = событие.выбор().orElseThrow().открыт();
        Формула требует =
            вариант
                .требует()
                .map(
                    своё ->
                        new Формула(
                            открыт.имя() + " and (" + своё.текст() + ")",
                            своё.место(),
                            new Выражение.Применение(Операция.И, открыт, своё.выражение())))
                .orElseGet(() -> new Формула(открыт.имя(), событие.где(), открыт));
        действия.add(
            new Действие(
                первый + действия.size(),
                имя,
                new Действие.Обмен(вариант.цена(), List.of(), List.of(), List.of()),
                Optional.empty(),
                Optional.of(требует),
                Optional.empty(),
                Действие.Связи.без(Действие.Род.ОТВЕТ)));
      }
    }
    return действия;
  }

  @Override
  public Set<Переменная> опоры(Переменная показатель) {
    var опоры = new HashSet<>(модификаторы.опоры(List.of(показатель)));
    опоры.remove(показатель);
    return опоры;
  }
}
