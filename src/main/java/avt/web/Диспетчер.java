package avt.web;

import avt.report.kit.Слова;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;

/** Sends each request to the screen that answers it, and words what goes wrong. */
final class Диспетчер {
  private final Папка папка;
  private final Locale язык;
  private final КешМодели кеш = new КешМодели();
  private final ФоновыеРаботы очередь = new ФоновыеРаботы();

  Диспетчер(Папка папка, Locale язык) {
    this.папка = папка;
    this.язык = язык;
  }

  void ответить(String путь, Обмен обмен) throws IOException {
    var слова = new Слова(язык);
    try {
      if (обмен.запрос().getMethod().equals("GET")) {
        Ресурсы.отдать(путь, обмен);
      } else if (обмен.запрос().getMethod().equals("POST")) {
        Поля поля = обмен.тело();
        слова =
            поля.введено("lang")
                .map(код -> new Слова(Locale.forLanguageTag(код.equals("ru") ? "ru" : "en")))
                .orElse(слова);
        выполнить(путь, new Обращение(папка, кеш, слова, поля), обмен);
      } else {
        throw new ОтказСервера(HttpStatus.METHOD_NOT_ALLOWED_405, "serve.bad_request");
      }
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError сбой) {
      var ошибка = new ВидОшибки(папка, слова);
      if (обмен.ответ().isCommitted()) {
        обмен.событие(ошибка.из(сбой));
      } else {
        обмен.данные(ВидОшибки.статус(сбой), ошибка.из(сбой));
      }
    }
  }

  private void выполнить(String путь, Обращение обращение, Обмен обмен) throws IOException {
    var игра = new ЭкранИгры(обращение);
    var план = new ЭкранПлана(обращение);
    var отчёты = new ЭкранОтчётов(обращение);
    switch (путь) {
      case "api/time" -> план.расставить(обмен);
      case "api/optimize" -> очередь.выполнить(обращение, обмен, план::искать);
      case "api/compare" -> очередь.выполнить(обращение, обмен, отчёты::сравнить);
      case "api/balance" -> очередь.выполнить(обращение, обмен, отчёты::оценитьБаланс);
      case "api/tune" -> очередь.выполнить(обращение, обмен, отчёты::подобрать);
      default ->
          обмен.данные(
              HttpStatus.OK_200,
              switch (путь) {
                case "api/words" -> Ресурсы.надписи(обращение.слова().язык());
                case "api/folder" -> игра.папка();
                case "api/create" -> игра.создать();
                case "api/open" -> игра.открыть();
                case "api/check" -> игра.проверить();
                case "api/save" -> игра.сохранить();
                case "api/describe" -> ОписаниеИгры.из(обращение);

                case "api/checkpoint" -> план.отметка();
                case "api/export" -> план.выгрузить();
                case "api/stop" ->
                    Map.of("running", очередь.остановить(обращение.поля().текст("job")));
                default -> throw new ОтказСервера(HttpStatus.NOT_FOUND_404, "serve.bad_request");
              });
    }
  }
}
