package avt.report.compare;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.График;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.Испытания;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Many runs as a page: the answer, and each scenario's distribution of scores. */
public record СтраницаИспытаний(Испытания итог, Слова слова) {
  private static final int ТОЧЕК = 400;

  public Страница собрать() {
    var текст = new ТекстИспытаний(итог, слова);
    String тема = слова.текст("runs.page.title");
    var заголовок = итог.первое().паспорт().заголовок().на(слова.язык());
    var ответ = new ArrayList<Фрагмент>();
    текст
        .ответ()
        .forEach(
            фраза -> ответ.add(ответ.isEmpty() ? Вёрстка.главное(фраза) : Вёрстка.абзац(фраза)));
    ответ.add(таблица(ТекстИспытаний.МЕСТА, текст.места()));
    if (!итог.гипотезы().isEmpty()) {
      ответ.add(таблица(ТекстИспытаний.ВЫВОДЫ, текст.выводы()));
    }
    текст.оговорки().forEach(фраза -> ответ.add(Вёрстка.примечание(фраза)));
    var страница =
        new Страница(слова, заголовок.orElse(тема), заголовок.isPresent() ? тема : "")
            .раздел("answer", слова.текст("page.answer"), ответ);
    if (итог.победитель().isPresent()) {
      страница.раздел(
          "distributions",
          слова.текст("runs.page.distributions"),
          List.of(
              Вёрстка.примечание(слова.текст("runs.page.about")), распределения(текст.мерило())));
    }
    страница.ссылки(List.of("compare.json", "runs.csv"));
    return страница;
  }

  /** The JSON that {@code --format json} prints, and a row for each run as CSV. */
  public void добавитьДанные(ЗаписьФайлов запись, Path папка) throws IOException {
    запись.добавить(папка.resolve("compare.json"), new ДанныеИспытаний(итог, слова)::написать);
    запись.добавить(папка.resolve("runs.csv"), this::ведомость);
  }

  private static Фрагмент таблица(String выравнивание, List<List<String>> строки) {
    return Вёрстка.таблица(выравнивание, строки.get(0), строки.subList(1, строки.size()));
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

  private void ведомость(Writer вывод) throws IOException {
    var заголовки = new ArrayList<>(List.of(слова.текст("runs.column.seed")));
    итог.сценарии().forEach(участник -> заголовки.add(участник.имя()));
    var ведомость = Ведомость.начать(вывод, слова.язык(), заголовки);
    for (int и = 0; и < итог.зёрна().size(); и++) {
      var строка = new ArrayList<Object>(List.of(итог.зёрна().get(и)));
      for (var участник : итог.сценарии()) {
        строка.add(участник.оценки().get(и));
      }
      ведомость.строка(строка);
    }
  }
}
