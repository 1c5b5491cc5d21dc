package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The routes' guards and the handling of files, without a browser. */
class СерверТест {
  private static final HttpClient КЛИЕНТ =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final String ТАЙНА = "hidden_word";

  @TempDir Path вокруг;
  private Path папка;
  private Сервер сервер;
  private String игра;

  @BeforeEach
  void запустить() throws IOException {
    папка = Files.createDirectory(вокруг.resolve("served"));
    игра = Files.readString(Path.of("src/test/resources/tower.yaml"));
    Files.writeString(папка.resolve("game.yaml"), игра);
    Files.writeString(вокруг.resolve("out.yaml"), "start: {" + ТАЙНА + ": nothing}");
    Files.writeString(вокруг.resolve("out.csv"), "name\n" + ТАЙНА);
    Files.createSymbolicLink(папка.resolve("link.yaml"), вокруг.resolve("out.yaml"));
    Files.createSymbolicLink(папка.resolve("dangling.yaml"), вокруг.resolve("new.yaml"));
    Files.createSymbolicLink(папка.resolve("up"), вокруг);
    Files.copy(
        вокруг.resolve("out.yaml"),
        Files.createDirectory(папка.resolve(".git")).resolve("in.yaml"));
    Files.writeString(папка.resolve("keys.pem"), ТАЙНА);
    Files.writeString(
        папка.resolve("package.json"), "{\"scripts\": {\"start\": \"" + ТАЙНА + "\"}}");
    сервер = new Сервер(папка, 0, Locale.ENGLISH);
  }

  @AfterEach
  void закрыть() {
    сервер.close();
  }

  private HttpResponse<String> послать(HttpRequest.Builder запрос) throws Exception {
    return КЛИЕНТ.send(запрос.build(), HttpResponse.BodyHandlers.ofString());
  }

  private HttpRequest.Builder к(String путь) {
    return HttpRequest.newBuilder(URI.create(сервер.адрес() + путь));
  }

  private HttpResponse<String> спросить(String путь, Map<String, ?> тело) throws Exception {
    return послать(
        к("api/" + путь).POST(HttpRequest.BodyPublishers.ofString(JSON.std.asString(тело))));
  }

  private Map<String, Object> открыть(String имя) throws Exception {
    return JSON.std.mapFrom(спросить("open", Map.of("file", имя)).body());
  }

  private int сохранить(String имя, String текст, Object версия) throws Exception {
    return спросить("save", Map.of("file", имя, "text", текст, "version", версия)).statusCode();
  }

  @Test
  void вСпискеТолькоСвоиИгры() throws Exception {
    assertThat(JSON.std.mapFrom(спросить("folder", Map.of()).body()).get("files"))
        .isEqualTo(List.of(Map.of("name", "game.yaml", "kind", "game")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../out.yaml",
        "../new.yaml",
        "ROOT/out.yaml",
        "link.yaml",
        "dangling.yaml",
        "up/out.yaml",
        "up/new.yaml",
        "none/../link.yaml",
        "up/../out.yaml",
        ".git/in.yaml",
        "keys.pem",
        "a\0.yaml"
      })
  void чужойФайлНеЧитаетсяИНеПишется(String путь) throws Exception {
    String имя = путь.replace("ROOT", вокруг.toString());
    assertThat(спросить("open", Map.of("file", имя)).statusCode()).isEqualTo(403);
    assertThat(сохранить(имя, игра, "")).isEqualTo(403);
    assertThat(вокруг.resolve("new.yaml")).doesNotExist();
    assertThat(вокруг.resolve("out.yaml")).content().contains(ТАЙНА);
  }

  @Test
  void неИграНеЧитаетсяИНеПишется() throws Exception {
    assertThat(спросить("open", Map.of("file", "package.json")).statusCode()).isEqualTo(403);
    assertThat(сохранить("package.json", игра, "any")).isEqualTo(403);
    assertThat(сохранить("compose.yaml", "services: {}", "")).isEqualTo(403);
    assertThat(сохранить("package.json", игра, "")).isEqualTo(422);
    assertThat(папка.resolve("package.json")).content().contains(ТАЙНА);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extends: ../out.yaml",
        "extends: link.yaml",
        "extends: ../absent.yaml",
        "extends: ..",
        "game: up/out.yaml",
        "tables: {t: ../out.csv}",
        "tables: {t: {file: up/out.csv}}",
        "tables: {t: keys.pem}"
      })
  void играНеЧитаетЧужого(String текст) throws Exception {
    assertThat(
            спросить("check", Map.of("file", "game.yaml", "drafts", Map.of("game.yaml", текст)))
                .body())
        .contains("inside its folder")
        .doesNotContain(ТАЙНА);
  }

  @Test
  void записьНеЗатираетЧужуюПравку() throws Exception {
    Object версия = открыть("game.yaml").get("version");
    Files.writeString(папка.resolve("game.yaml"), игра + "# theirs\n");
    assertThat(сохранить("game.yaml", игра + "# mine\n", версия)).isEqualTo(409);
    assertThat(папка.resolve("game.yaml")).content().endsWith("# theirs\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1251", "UTF-16"})
  void таблицаСохраняетКонцыСтрокИПолучаетМетку(String кодировка) throws Exception {
    Files.writeString(
        папка.resolve("t.csv"), "имя;цена\r\nшахта;5\r\n", Charset.forName(кодировка));
    var файл = открыть("t.csv");
    assertThat(файл).containsEntry("text", "имя;цена\nшахта;5\n");
    assertThat(сохранить("t.csv", "имя;цена\nшахта;6\n", файл.get("version"))).isEqualTo(200);
    assertThat(Files.readString(папка.resolve("t.csv"), UTF_8))
        .isEqualTo("\uFEFFимя;цена\r\nшахта;6\r\n");
  }

  @Test
  void правкаНаДискеВиднаСразу() throws Exception {
    var запрос =
        Map.of("file", "game.yaml", "ask", Map.of("until", "towers >= 1"), "list", "mine\ntower");
    Files.setLastModifiedTime(папка.resolve("game.yaml"), FileTime.fromMillis(0));
    assertThat(спросить("time", запрос).body()).contains("\"value\":30.0");
    Files.writeString(папка.resolve("game.yaml"), игра.replace("gold: 60", "gold: 80"));
    assertThat(спросить("time", запрос).body()).contains("\"value\":40.0");
  }

  @Test
  void плохиеЗапросыОтклонены() throws Exception {
    assertThat(послать(к("api/open").POST(HttpRequest.BodyPublishers.ofString("{"))).statusCode())
        .isEqualTo(400);
    assertThat(спросить("open", Map.of("file", 5)).statusCode()).isEqualTo(400);
    assertThat(послать(к("api/folder")).statusCode()).isEqualTo(404);
    assertThat(послать(к("webjars/../../../avt/library/index.txt")).statusCode())
        .isBetween(400, 404);
    assertThat(послать(к("").header("Origin", "http://127.0.0.1:1")).statusCode()).isEqualTo(403);
    assertThat(послать(к("")).headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'; script-src 'self';");
    assertThatThrownBy(() -> new Сервер(папка, сервер.адрес().getPort(), Locale.ENGLISH))
        .isInstanceOf(IOException.class);
  }

  @Test
  void вКомандеТекстОстаётсяТекстом() throws Exception {
    String значение = "$(echo no) 'it' \"is\" `so`; x";
    String команда =
        new КоманднаяСтрока(Поля.из(null), "check", "-a b.yaml").флаг("set", значение).toString();
    var оболочка = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + команда).start();
    assertThat(оболочка.inputReader().lines())
        .containsExactly("avt", "check", "./-a b.yaml", "--set", значение);
  }

  @Test
  void уКаждойНадписиСтраницыЕстьТекст() throws IOException {
    var надписи = (Map<?, ?>) Ресурсы.надписи(Locale.ENGLISH).get("words");
    var ключ = Pattern.compile("(?:слово|кнопка|пусто|окно)\\(\\s*\"([a-z_.]*[a-z])\"[,)]");
    var ключи = new ArrayList<String>();
    try (var файлы = Files.list(Path.of("src/main/resources/avt/workbench"))) {
      for (Path файл : файлы.filter(Files::isRegularFile).toList()) {
        ключ.matcher(Files.readString(файл))
            .results()
            .forEach(он -> ключи.add("web." + он.group(1)));
      }
    }
    assertThat(ключи).hasSizeGreaterThan(50).allMatch(надписи::containsKey);
  }
}
