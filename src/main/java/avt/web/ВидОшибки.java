package avt.web;

import avt.report.kit.ОшибкаЗаписи;
import avt.report.kit.Слова;
import avt.Замечание;
import avt.ОшибкаВвода;
import java.io.File;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;

/** Failures and mistakes, as the page shows them. */
record ВидОшибки(Папка папка, Слова слова) {
  static int статус(Throwable сбой) {
    if (сбой instanceof ОтказСервера отказ) {
      return отказ.статус;
    }
    return сбой instanceof ОшибкаВвода || сбой instanceof ОшибкаЗаписи
        ? HttpStatus.UNPROCESSABLE_ENTITY_422
        : HttpStatus.INTERNAL_SERVER_ERROR_500;
  }

  Map<String, Object> из(Throwable сбой) {
    return Map.of(
        "error",
        сбой instanceof ОшибкаВвода ошибка
            ? замечания(ошибка.замечания())
            : List.of(Map.of("text", текст(сбой))));
  }

  List<Map<String, Object>> замечания(List<Замечание> замечания) {
    return замечания.stream()
        .<Map<String, Object>>map(
            оно ->
                Map.of(
                    "file", папка.кратко(оно.файл()).replace(File.separatorChar, '/'),
                    "line", оно.строка(),
                    "column", оно.столбец(),
                    "text", папка.кратко(слова.пояснение(оно.причина())),
                    "advice", оно.совет().map(слова::пояснение).map(папка::кратко).orElse("")))
        .toList();
  }

  private String текст(Throwable сбой) {
    if (сбой instanceof ОтказСервера отказ) {
      return отказ.текст(слова);
    }
    if (сбой instanceof ОшибкаЗаписи ошибка) {
      return папка.кратко(ошибка.текст(слова));
    }
    return сбой instanceof OutOfMemoryError
        ? слова.текст("serve.memory")
        : слова.текст("serve.failed", сбой.toString());
  }
}
