package avt.report.compare;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.Испытания;
import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Many runs as a page: the answer, and each scenario's distribution of scores. */
public record СтраницаИспытаний(Испытания итог, Слова слова) {
  private static final int ТОЧЕК = 400;

  public Страница собрать() {
    var текст = new ТекстИспытаний(итог, слова);

    var ответ = Вёрстка.ответ(текст.ответ());
    ответ.add(Вёрстка.таблица(ТекстИспытаний.МЕСТА, текст.места()));
    if (!итог.гипотезы().isEmpty()) {
      ответ.add(Вёрстка.таблица(ТекстИспытаний.ВЫВОДЫ, текст.выводы()));
    }
    текст.оговорки().forEach(фраза -> ответ.add(Вёрстка.примечание(фраза)));
    var страница =
        Страница.наТему(текст.формат(), слова.текст("runs.page.title"))
            .раздел("answer", слова.текст("page.answer"), ответ);
    if (итог.победитель().isPresent()) {
      страница.раздел(
          "distributions",
          слова.текст("runs.page.distributions"),
          List.of(
              Вёрстка.примечание(слова.текст("runs.page.about")), распределения(текст.мерило())));
    }
    return страница.приложить(
        ImmutableMap.of(
            "compare.json", new ДанныеИспытаний(итог, слова)::написать, "runs.csv", ведомость()));
  }

  private Фрагмент распределения(String мерило) {
    var график = new График(мерило, слова.текст("runs.page.share")).отНуля();
    for (int место = 0; место < итог.сценарии().size(); место++) {
      var участник = итог.сценарии().get(место);
      var оценки = участник.оценки().stream().flatMap(Optional::stream).sorted().toList();
      if (оценки.isEmpty()) {
        continue;
      }
      var точки = new ArrayList<>(List.of(new График.Точка(оценки.get(0), BigDecimal.ZERO)));
      int шаг = 1 + оценки.size() / ТОЧЕК;
      for (int и = (оценки.size() - 1) % шаг; и < оценки.size(); и += шаг) {
        точки.add(
            new График.Точка(
                оценки.get(и), BigDecimal.valueOf(100.0 * (и + 1) / итог.зёрна().size())));
      }
      график.ряд(участник.имя(), место, График.Вид.СТУПЕНИ, точки);
    }
    return график.нарисовать();
  }

  private ЗаписьФайлов.Содержание ведомость() {
    var заголовки = new ArrayList<>(List.of(слова.текст("runs.column.seed")));
    итог.сценарии().forEach(участник -> заголовки.add(участник.имя()));
    var строки = new ArrayList<List<?>>();
    for (int и = 0; и < итог.зёрна().size(); и++) {
      var строка = new ArrayList<Object>(List.of(итог.зёрна().get(и)));
      for (var участник : итог.сценарии()) {
        строка.add(участник.оценки().get(и));
      }
      строки.add(строка);
    }
    return Ведомость.файл(слова.язык(), заголовки, строки);
  }
}
