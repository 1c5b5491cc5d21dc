package avt.report.sweep;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Сетка;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Ось;
import avt.Чувствительность;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A sweep as a page: lines of scores for one value, a map of winners for two. */
public final class СтраницаВарьирования {
  private static final int СМЕН = 40;

  private final Чувствительность итог;
  private final Слова слова;
  private final ФорматИгры формат;
  private final ОтветВарьирования фразы;
  private final List<String> поЦветам;

  public СтраницаВарьирования(Чувствительность итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
    фразы = new ОтветВарьирования(итог, слова);
    поЦветам = List.copyOf(фразы.буквы().keySet());
  }

  public Страница собрать() {
    var оси = IntStream.range(0, итог.оси().size()).mapToObj(фразы::ось).toList();
    var страница = Страница.наТему(формат, слова.текст("sweep.page.title", оси));
    var ответ = Вёрстка.ответ(List.of(фразы.ответ()));
    if (!итог.победители().isEmpty()) {
      ответ.addAll(оси.size() == 1 ? List.of(линии()) : карта());
    }
    фразы.оговорки().forEach(оговорка -> ответ.add(Вёрстка.примечание(оговорка)));
    формат.оЗерне().ifPresent(фраза -> ответ.add(Вёрстка.примечание(фраза)));
    страница.раздел("answer", слова.текст("sweep.page.answer"), ответ);
    var смены = итог.смены();
    if (!смены.isEmpty()) {
      var части =
          new ArrayList<>(
              List.of(Вёрстка.список(смены.stream().limit(СМЕН).map(фразы::смена).toList())));
      if (смены.size() > СМЕН) {
        части.add(Вёрстка.примечание(слова.текст("sweep.page.more", смены.size())));
      }
      страница.раздел("changes", слова.текст("sweep.page.changes"), части);
    }
    return страница
        .безСсылок()
        .приложить(
            ImmutableMap.of(
                "sweep.json",
                new ДанныеВарьирования(итог, слова)::написать,
                "sweep.csv",
                ведомость()));
  }

  private ЗаписьФайлов.Содержание ведомость() {
    var заголовки = new ArrayList<>(итог.оси().stream().map(Ось::имя).toList());
    заголовки.add(слова.текст("sweep.column.winner"));
    заголовки.addAll(итог.сценарии());
    заголовки.add(слова.текст("sweep.column.reason"));
    var строки = new ArrayList<List<?>>();
    for (var точка : итог.точки()) {
      var строка = new ArrayList<Object>(точка.значения());
      строка.add(точка.победитель());
      итог.сценарии().forEach(имя -> строка.add(Optional.ofNullable(точка.оценки().get(имя))));
      строка.add(точка.причина().map(слова::пояснение));
      строки.add(строка);
    }
    return Ведомость.файл(слова.язык(), заголовки, строки);
  }

  private Фрагмент линии() {
    var график = new График(фразы.ось(0), формат.мерило(итог.мерило()));
    for (String имя : поЦветам) {
      // A line breaks where its scenario is invalid.
      var кусок = new ArrayList<График.Точка>();
      for (var точка : итог.точки()) {
        BigDecimal оценка = точка.оценки().get(имя);
        if (оценка != null) {
          кусок.add(new График.Точка(точка.значения().get(0), оценка));
        } else if (!кусок.isEmpty()) {
          график.ряд(имя, поЦветам.indexOf(имя), График.Вид.ЛИНИЯ, кусок);
          кусок.clear();
        }
      }
      if (!кусок.isEmpty()) {
        график.ряд(имя, поЦветам.indexOf(имя), График.Вид.ЛИНИЯ, кусок);
      }
    }
    for (var смена : Iterables.limit(итог.смены(), СМЕН)) {
      var точка = смена.после().победитель().isPresent() ? смена.после() : смена.до();
      график.отметка(
          new График.Точка(точка.значения().get(0), точка.оценки().values().iterator().next()),
          "",
          фразы.смена(смена));
    }
    return график.нарисовать();
  }

  private List<Фрагмент> карта() {
    var ряды = фразы.подписи(1);
    var сетка = new Сетка(фразы.ось(0), фразы.подписи(0), фразы.ось(1), ряды);
    var легенда = new LinkedHashMap<String, Integer>();
    for (int и = 0; и < итог.точки().size(); и++) {
      var точка = итог.точки().get(и);
      int цвет = точка.победитель().map(поЦветам::indexOf).orElse(Вёрстка.СЕРЫЙ);
      String кто = точка.победитель().orElseGet(() -> фразы.кто(точка));
      String оценка =
          точка.оценки().values().stream()
              .findFirst()
              .map(лучшая -> " (" + слова.число(лучшая) + ")")
              .orElse("");
      легенда.put(кто, цвет);
      сетка.клетка(
          и / ряды.size(), и % ряды.size(), цвет, 1, фразы.где(точка) + ": " + кто + оценка);
    }
    return List.of(сетка.нарисовать(), Вёрстка.легенда(легенда));
  }
}
