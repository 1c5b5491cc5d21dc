package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Each refusal of the workbench, as a browser meets it. */
class ОтказыРабочегоМестаТест extends РабочееМесто {
  private static final String ИДУЩИХ =
      "fetch('api/stop', {method: 'POST', body: '{}'}).then(о => о.json()).then(о => о.running)";

  @Test
  void безТокенаИСЧужимХостом() {
    браузер.окно().get(сервер.адрес().resolve("/").toString());
    видно("body", "incomplete or out of date");
    браузер.окно().get(сервер.адрес().resolve("/" + "0".repeat(32) + "/").toString());
    видно("body", "incomplete or out of date");
    // Chromium itself takes any name under localhost for the loopback address.
    браузер.окно().get(сервер.адрес().toString().replace("127.0.0.1", "other.localhost"));
    видно("body", "answers only its own page");
  }

  @Test
  void чужаяСтраницаНеПишетДажеСТокеном() throws IOException {
    Path страница =
        Files.writeString(
            вокруг.resolve("other.html"),
            "<form method=post enctype=text/plain action='"
                + сервер.адрес()
                + "api/create'><input name='{\"x\":\"' value='\"}'><button>");
    браузер.открыть(страница, 800, 600);
    найти("button").click();
    видно("body", "answers only its own page");
    assertThat(папка.resolve("my-game")).doesNotExist();
  }

  @Test
  void файлыВнеПапки() throws IOException {
    Files.createSymbolicLink(
        папка.resolve("link.yaml"), Files.copy(игра, вокруг.resolve("out.yaml")));
    for (String имя : List.of("..%2Fout.yaml", "link.yaml")) {
      открыть("game/" + имя);
      видно(".notice", "inside its folder");
    }
    for (String ссылка : List.of("extends: ../out.yaml", "tables: {t: ../out.csv}")) {
      открыть("game/tower.yaml");
      дописать(ссылка);
      видно("#check", "inside its folder");
      нажать("game.revert");
      видно("#check h2", "No mistakes");
    }
  }

  @Test
  void правкаНаДискеНеЗатирается() throws IOException {
    открыть("game/tower.yaml");
    дописать("# mine");
    Files.writeString(игра, Files.readString(игра) + "# theirs");
    нажать("game.save");
    видно(".notice", "has changed on disk");
    нажать("game.copy");
    видно("#check", "avt check tower-2.yaml");
    assertThat(игра).content().endsWith("# theirs");
    assertThat(папка.resolve("tower-2.yaml")).content().endsWith("# mine");
  }

  @Test
  void текстОстаётсяТекстом() throws IOException {
    String метка = "<img src=x onerror=document.title=1>";
    Files.writeString(
        папка.resolve("<img src=x>.yaml"),
        Files.readString(игра) + "labels: {mine: '%s', gold: '%1$s'}".formatted(метка));
    открыть("plan/%3Cimg%20src%3Dx%3E.yaml");
    найти("button.chip").click();
    нажать("plan.find");
    видно(".orders", метка);
    видно(".u-legend", метка);
    assertThat(браузер.сколько("img")).isZero();
    найти("[data-screen=balance]").click();
    нажать("balance.run");
    видно(".report", метка);
    assertThat(браузер.сколько("img")).isZero();

    браузер.значение(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))");
    assertThat(браузер.значение("window.ran")).isEqualTo("null");
    assertThat(браузер.консоль()).singleElement().asString().contains("Content Security Policy");
  }

  @Test
  void большойЗапрос() {
    открыть("game/tower.yaml");
    assertThat(
            браузер.значение(
                "fetch('api/check', {method: 'POST', body: new Blob([new Uint8Array(17 << 20)])}).then(async о => о.status + await о.text())"))
        .startsWith("413")
        .contains("at most 16 MB");
  }

  @Test
  void третийПоискОтклонёнАЗакрытаяВкладкаОстанавливаетСвои() throws IOException {
    Files.copy(
        Path.of("src/main/resources/avt/library/cookie-clicker/game.yaml"),
        папка.resolve("long.yaml"));
    открыть("plan/tower.yaml");
    найти("button.chip").click();
    String первая = браузер.окно().getWindowHandle();
    String вторая = браузер.окно().switchTo().newWindow(WindowType.TAB).getWindowHandle();
    открыть("game/long.yaml");
    for (int и = 0; и < 2; и++) {
      браузер.значение(
          "void fetch('api/optimize', {method: 'POST', body: JSON.stringify({file: 'long.yaml', ask: {until: 'produced(cookies) >= 1e7', 'time-limit': '5m'}})}).then(о => о.text())");
    }
    дождаться("two searches", () -> браузер.значение(ИДУЩИХ).equals("2"));
    браузер.окно().switchTo().window(первая);
    нажать("plan.find");
    видно(".notice", "2 searches are running");

    браузер.окно().switchTo().window(вторая).close();
    браузер.окно().switchTo().window(первая);
    дождаться("no search", () -> браузер.значение(ИДУЩИХ).equals("0"));
    нажать("plan.find");
    ровно("#value", "23s");
  }
}
