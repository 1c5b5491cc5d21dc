package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.net.URL;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;

/** The page's own files and its libraries, from the jar. */
final class Ресурсы {
  private static final Pattern ПУТЬ =
      Pattern.compile("(?:\\w[\\w.-]*/){0,8}\\w[\\w.-]*\\.(html|css|js|json)");
  private static final Map<String, String> ТИПЫ =
      Map.of(
          "html",
          "text/html",
          "css",
          "text/css",
          "js",
          "text/javascript",
          "json",
          "application/json");
  private static final Map<String, String> ОБЩИЕ =
      Map.of(
          "report.css", "/avt/page/style.css",
          "game.schema.json", "/avt/init/game.schema.json",
          "study.schema.json", "/avt/init/study.schema.json");

  private Ресурсы() {}

  static void отдать(String запрошен, Обмен обмен) throws IOException {
    String путь = запрошен.isEmpty() ? "index.html" : запрошен;
    Matcher части = ПУТЬ.matcher(путь);
    String папка = путь.startsWith("webjars/") ? "/META-INF/resources/" : "/avt/workbench/";
    URL ресурс =
        части.matches() ? Ресурсы.class.getResource(ОБЩИЕ.getOrDefault(путь, папка + путь)) : null;
    if (ресурс == null) {
      throw new ОтказСервера(HttpStatus.NOT_FOUND_404, "serve.bad_request");
    }
    обмен.целиком(
        HttpStatus.OK_200,
        Objects.requireNonNull(ТИПЫ.get(части.group(1))),
        Resources.toByteArray(ресурс));
  }

  /** The page's wording, by key. */
  static Map<String, Object> надписи(Locale язык) throws IOException {
    var надписи = new Properties();
    String файл = "/avt/message/web_" + язык.getLanguage() + ".properties";
    надписи.load(
        new StringReader(Resources.toString(Resources.getResource(Ресурсы.class, файл), UTF_8)));
    return Map.of("lang", язык.getLanguage(), "words", надписи);
  }
}
