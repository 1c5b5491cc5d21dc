package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import avt.report.kit.Слова;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Lets through only the workbench's own page. The token is the first part of every path: a cookie
 * would also be sent to the machine's other ports.
 */
final class КонтрольДоступа extends Handler.Abstract {
  /** The reports size their charts in style attributes. No script or style sheet may be inline. */
  private static final Map<String, String> ЗАГОЛОВКИ =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline';"
              + " img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none';"
              + " frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private final Set<String> хосты;
  private final String корень;
  private final Слова слова;
  private final Диспетчер диспетчер;

  КонтрольДоступа(int порт, String токен, Слова слова, Диспетчер диспетчер) {
    // A browser leaves the default port out.
    String хвост = порт == 80 ? "" : ":" + порт;
    хосты = Set.of("127.0.0.1" + хвост, "localhost" + хвост);
    корень = "/" + токен + "/";
    this.слова = слова;
    this.диспетчер = диспетчер;
  }

  @Override
  public boolean handle(Request запрос, Response ответ, Callback конец) throws IOException {
    ЗАГОЛОВКИ.forEach(ответ.getHeaders()::put);
    String путь = Objects.requireNonNullElse(Request.getPathInContext(запрос), "");
    var обмен = new Обмен(запрос, ответ);
    if (!свой(запрос)) {
      обмен.текст(HttpStatus.FORBIDDEN_403, слова.текст("serve.foreign"));
    } else if (!сТокеном(путь)) {
      обмен.текст(HttpStatus.FORBIDDEN_403, слова.текст("serve.token"));
    } else {
      диспетчер.ответить(путь.substring(корень.length()), обмен);
    }
    конец.succeeded();
    return true;
  }

  private boolean свой(Request запрос) {
    String хост = запрос.getHeaders().get(HttpHeader.HOST);
    return хост != null
        && хосты.contains(хост)
        && запрос.getHeaders().getValuesList(HttpHeader.ORIGIN).stream()
            .allMatch(("http://" + хост)::equals);
  }

  private boolean сТокеном(String путь) {
    return путь.length() >= корень.length()
        && MessageDigest.isEqual(
            корень.getBytes(UTF_8), путь.substring(0, корень.length()).getBytes(UTF_8));
  }
}
