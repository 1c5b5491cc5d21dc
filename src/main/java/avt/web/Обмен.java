package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.jr.ob.JSON;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;

/** One HTTP request and its response. Reads and writes block. */
record Обмен(Request запрос, Response ответ) {
  static final int ПРЕДЕЛ_МЕГАБАЙТ = 16;

  /** The request's JSON object. */
  Поля тело() throws IOException {
    int предел = ПРЕДЕЛ_МЕГАБАЙТ << 20;
    try (var поток = Content.Source.asInputStream(запрос)) {
      byte[] байты = поток.readNBytes(предел);
      if (поток.read() >= 0) {
        // A browser reads no answer until it has sent all, so a little more is let through.
        ByteStreams.exhaust(ByteStreams.limit(поток, 4L * предел));
        throw new ОтказСервера(
            HttpStatus.PAYLOAD_TOO_LARGE_413, "serve.too_large", ПРЕДЕЛ_МЕГАБАЙТ);
      }
      return Поля.из(JSON.std.mapFrom(байты));
    } catch (JsonProcessingException ошибка) {
      throw Поля.неПонято();
    }
  }

  void текст(int статус, String текст) throws IOException {
    целиком(статус, "text/plain", (текст + "\n").getBytes(UTF_8));
  }

  void данные(int статус, Object данные) throws IOException {
    целиком(статус, "application/json", JSON.std.asBytes(данные));
  }

  void целиком(int статус, String тип, byte[] байты) throws IOException {
    ответ.setStatus(статус);
    ответ.getHeaders().put(HttpHeader.CONTENT_TYPE, тип + "; charset=utf-8");
    Content.Sink.write(ответ, true, ByteBuffer.wrap(байты));
  }

  /** Sends one more line of JSON. Fails once the page has gone. */
  void событие(Object данные) throws IOException {
    if (!ответ.isCommitted()) {
      ответ.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/x-ndjson; charset=utf-8");
    }
    Content.Sink.write(ответ, false, UTF_8.encode(JSON.std.asString(данные) + "\n"));
  }
}
