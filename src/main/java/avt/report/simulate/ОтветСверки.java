package avt.report.simulate;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ФорматЗаказов;
import avt.Повтор;
import avt.Распорядок.Строка;
import avt.Сверка;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Two plans side by side: who wins, where they part, and who leads when. */
public final class ОтветСверки {
  /** The rows of each plan, and the changes of lead, that are shown unless all are asked for. */
  private static final int СТРОК = 12;

  private static final int МОМЕНТОВ = 8;

  private final Сверка сверка;
  private final Слова слова;
  private final ФорматИгры формат;
  private final ФорматЗаказов имена;

  public ОтветСверки(Сверка сверка, Слова слова) {
    this.сверка = сверка;
    this.слова = слова;
    формат = new ФорматИгры(сверка.мой().паспорт(), слова);
    имена = new ФорматЗаказов(формат, List.of());
  }

  public String написать(boolean целиком) {
    Лист лист = формат.лист();
    абзацы().forEach(лист::абзац);
    if (сверка.моя().isPresent() || сверка.другая().isPresent()) {
      лист.пропуск().строка(текст("orders"));
      new Таблица("><><").строки(заказы(целиком)).вШирину(лист);
    }
    лист.пропуск().абзац(текст("over_time", мера()));
    new Таблица(">>>>").строки(моменты()).на(лист);
    return лист.toString();
  }

  List<Фрагмент> части() {
    var график =
        new График(слова.текст("page.axis.time", формат.срок(BigDecimal.ONE)), текст("lead"));
    график.ряд(
        "",
        0,
        График.Вид.ЛИНИЯ,
        Lists.transform(сверка.точки(), точка -> new График.Точка(точка.время(), точка.перевес())));
    List<Фрагмент> части = Вёрстка.ответ(абзацы());
    части.addAll(
        List.of(
            Вёрстка.заголовок(текст("over_time", мера())),
            график.нарисовать(),
            Вёрстка.заголовок(текст("orders")),
            Вёрстка.таблица("><><", заказы(false))));
    return части;
  }

  private List<String> абзацы() {
    var абзацы = new ArrayList<String>();
    сверка
        .опережение()
        .ifPresent(срок -> абзацы.add(текст("finish." + кто(срок), формат.срок(срок.abs()))));
    for (String чей : List.of("mine", "other")) {
      Повтор повтор = чей.equals("mine") ? сверка.мой() : сверка.другой();
      var свой = new ТекстПовтора(повтор, слова);
      абзацы.add(
          текст(
              чей + ".says",
              повтор.нарушение().isPresent()
                  ? свой.вывод(формат)
                      + " "
                      + повтор.нарушение().get().причины().stream()
                          .map(слова::пояснение)
                          .collect(Collectors.joining("; "))
                  : свой.финиш(формат).orElseGet(() -> свой.вывод(формат))));
    }
    абзацы.add(
        сверка.моя().isEmpty() && сверка.другая().isEmpty()
            ? текст("same")
            : текст(
                сверка.общих().signum() == 0 ? "part_at_once" : "part",
                слова.число(сверка.общих()),
                заказ(сверка.моя()),
                заказ(сверка.другая())));
    Сверка.Точка конец = сверка.точки().get(сверка.точки().size() - 1);
    абзацы.add(
        текст(
            "end." + кто(конец.перевес()),
            формат.момент(конец.время()),
            мера(),
            слова.число(конец.перевес().abs())));
    List<String> смены = смены();
    if (смены.size() > 1) {
      абзацы.add(
          текст(
              смены.size() > СТРОК ? "leaders_last" : "leaders",
              String.join("; ", смены.subList(Math.max(0, смены.size() - СТРОК), смены.size()))));
    }
    return абзацы;
  }

  private String заказ(Optional<Строка> строка) {
    return строка
        .map(она -> текст("order", имена.имя(она), формат.часы(она.время())))
        .orElseGet(() -> текст("nothing"));
  }

  private List<String> смены() {
    var смены = new ArrayList<String>();
    int знак = 0;
    for (Сверка.Точка точка : сверка.точки()) {
      if (точка.перевес().signum() != 0 && точка.перевес().signum() != знак) {
        знак = точка.перевес().signum();
        смены.add(текст("from", текст(кто(точка.перевес())), формат.часы(точка.время())));
      }
    }
    return смены;
  }

  private List<List<String>> заказы(boolean целиком) {
    List<Строка> мои = хвост(сверка.мой(), сверка.моя());
    List<Строка> другие = хвост(сверка.другой(), сверка.другая());
    var строки =
        new ArrayList<>(
            List.of(
                List.of(
                    слова.текст("orders.column.clock"),
                    текст("mine"),
                    слова.текст("orders.column.clock"),
                    текст("other"))));
    int всего = Math.max(мои.size(), другие.size());
    for (int и = 0; и < (целиком ? всего : Math.min(всего, СТРОК)); и++) {
      var строка = new ArrayList<String>();
      for (List<Строка> свои : List.of(мои, другие)) {
        строка.addAll(
            и < свои.size()
                ? List.of(формат.часы(свои.get(и).время()), имена.имя(свои.get(и)))
                : List.of("", ""));
      }
      строки.add(строка);
    }
    if (строки.size() <= всего) {
      строки.add(
          List.of(
              "",
              мои.size() > СТРОК ? текст("more", мои.size() - СТРОК) : "",
              "",
              другие.size() > СТРОК ? текст("more", другие.size() - СТРОК) : ""));
    }
    return строки;
  }

  private static List<Строка> хвост(Повтор повтор, Optional<Строка> первая) {
    return повтор.распорядок().строки().stream()
        .filter(строка -> первая.filter(она -> строка.шаг() >= она.шаг()).isPresent())
        .toList();
  }

  private List<List<String>> моменты() {
    var строки =
        new ArrayList<>(
            List.of(
                List.of(
                    слова.текст("orders.column.clock"),
                    текст("mine"),
                    текст("other"),
                    текст("lead"))));
    IntStream.rangeClosed(1, МОМЕНТОВ)
        .map(и -> (сверка.точки().size() - 1) * и / МОМЕНТОВ)
        .distinct()
        .mapToObj(сверка.точки()::get)
        .forEach(
            точка ->
                строки.add(
                    List.of(
                        формат.часы(точка.время()),
                        слова.число(точка.моё()),
                        слова.число(точка.другое()),
                        (точка.перевес().signum() > 0 ? "+" : "") + слова.число(точка.перевес()))));
    return строки;
  }

  private String мера() {
    return сверка
        .мера()
        .orElseGet(
            () ->
                текст(
                    "earned",
                    сверка.валюты().stream()
                        .map(формат::надпись)
                        .collect(Collectors.joining(" + "))));
  }

  private static String кто(BigDecimal перевес) {
    return List.of("other", "neither", "mine").get(перевес.signum() + 1);
  }

  private String текст(String ключ, Object... аргументы) {
    return слова.текст("against." + ключ, аргументы);
  }
}
