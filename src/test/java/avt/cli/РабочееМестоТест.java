package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The workbench's main flows in Chromium. The times are worked out by hand in the game's file. */
class РабочееМестоТест extends РабочееМесто {
  private void вставить(String список) {
    открыть("plan/tower.yaml");
    найти("button.chip").click();
    нажать("plan.paste");
    ввести("list", список);
    нажать("paste.use");
    найти(".orders li");
  }

  /** Runs the command that the page shows. */
  private String выполнитьКоманду() {
    Object[] слова =
        Pattern.compile("\"([^\"]*)\"|\\S+")
            .matcher(текст(".command code"))
            .results()
            .skip(1)
            .map(слово -> слово.group(1) != null ? слово.group(1) : слово.group())
            .map(
                слово ->
                    слово.matches(".*\\.(yaml|json)|report")
                        ? папка.resolve(слово).toString()
                        : слово)
            .toArray();
    return Прогон.из(слова).вывод();
  }

  private void скачать(String имя) {
    браузер
        .окно()
        .executeCdpCommand(
            "Browser.setDownloadBehavior",
            Map.of("behavior", "allow", "downloadPath", папка.toString()));
    найти(".menu summary").click();
    найти("[data-file='" + имя + "']").click();
    дождаться(имя, () -> папка.resolve(имя).toFile().length() > 0);
  }

  @Test
  void пустаяПапкаПредлагаетБиблиотекуИНичегоНеБерётИзСети() throws IOException {
    Files.delete(игра);
    открыть("");
    найти("[data-game=travian]").click();
    видно("#check h2", "No mistakes");
    assertThat(папка.resolve("travian/warehouse.csv")).exists();
    assertThat(браузер.запросы())
        .isNotEmpty()
        .allMatch(адрес -> адрес.startsWith(сервер.адрес().toString()));
  }

  @Test
  void ошибкаОтмеченаЧерновикПереживаетПерезагрузкуИСохраняется() {
    открыть("game/tower.yaml");
    дописать("  wall:", Keys.ENTER, "req");
    видно(".CodeMirror-hint", "requires");
    руки().sendKeys(Keys.ENTER, "tow").perform();
    видно(".CodeMirror-hint", "towers");
    руки().sendKeys("rs > 0").perform();
    видно("#check", "tower.yaml:14");
    видно(".CodeMirror-lint-line-error", "requires: towrs > 0");
    assertThat(игра).content().doesNotContain("wall");

    браузер.окно().navigate().refresh();
    видно(".CodeMirror-lint-line-error", "towrs");
    дописать(Keys.BACK_SPACE.toString().repeat(6), "ers > 0");
    видно("#check h2", "No mistakes");
    руки().keyDown(Keys.CONTROL).sendKeys("s").keyUp(Keys.CONTROL).perform();
    ровно(".status", "Saved");
    assertThat(игра).content().endsWith("  wall:\n    requires: towers > 0");
  }

  @Test
  void правкаЯчейкиМеняетТолькоЕё() throws IOException {
    Path таблица =
        Files.writeString(папка.resolve("shop.csv"), "name;price;note\r\n\"Saw\" ; 1,5;\r\n");
    открыть("game/shop.csv");
    ввести("0:1:1", "2,25");
    ввести("0:1:2", "a;b");
    дождаться(
        "the cell",
        () ->
            браузер
                .значение("document.querySelector('.CodeMirror').CodeMirror.getValue()")
                .contains("a;b"));
    нажать("game.save");
    ровно(".status", "Saved");
    assertThat(Files.readString(таблица))
        .isEqualTo("name;price;note\r\n\"Saw\" ; 2,25;\"a;b\"\r\n");
  }

  @Test
  void списокПравятМышьюИКлавишами() {
    вставить("mine\nmine\ntower");
    ровно("#value", "25s");
    нажать("plan.pin");

    руки()
        .clickAndHold(найти("li:nth-of-type(3) .grip"))
        .moveByOffset(0, -10)
        .pause(200)
        .moveToElement(найти("li:nth-of-type(1) .grip"), 0, -8)
        .pause(400)
        .release()
        .perform();
    видно("li:nth-of-type(1)[data-state=illegal]", "mines >= 1");
    ровно("#value", "Not reached");

    руки().keyDown(Keys.ALT).sendKeys(Keys.DOWN).keyUp(Keys.ALT).perform();
    ровно("#value", "30s");
    видно(".pinned-plan", "Worse by 5s");
    нажать("plan.undo");
    нажать("plan.undo");
    ровно("#value", "25s");

    найти("li:nth-of-type(1) time").click();
    нажать("order.add");
    ровно(".orders time", "0:00|0:05|0:09|0:24");
    найти("li:nth-of-type(1) .delete").click();
    ровно("#value", "25s");
    assertThat(браузер.сколько(".timeline i")).isEqualTo(3);
    assertThat(браузер.сколько("avt-chart canvas")).isEqualTo(2);

    браузер.окно().navigate().refresh();
    видно(".pinned-plan", "The same");
    скачать("plan.json");
    assertThat(выполнитьКоманду()).contains("period 25");
  }

  @Test
  void планУлучшаютИПересчитываютПоХодуИгры() {
    вставить("mine\ntower");
    нажать("plan.improve");
    видно(".result", "Proved optimal");
    ровно("#value", "23s");

    // At second 4 the first mine stands, and a windfall has left 56 gold: two more seconds do it.
    найти(".orders [type=checkbox]:enabled").click();
    нажать("plan.replan");
    ввести("now", "4s");
    найти("[name=gold][placeholder='8']");
    ввести("gold", "56");
    нажать("replan.go");
    ровно("#value", "6s");
    видно(".result", "Proved optimal");
    скачать("now.json");
    assertThat(выполнитьКоманду()).contains("towers >= 1 at period 6 ");
  }

  @Test
  void поискПоказываетПланИОстанавливается() throws IOException {
    Files.copy(
        Path.of("src/main/resources/avt/library/cookie-clicker/game.yaml"),
        папка.resolve("long.yaml"));
    открыть("plan/long.yaml");
    ввести("until", "produced(cookies) >= 1e7");
    найти("[name=time-limit]").sendKeys("5m");
    нажать("plan.find");
    найти(".orders li");
    нажать("stop");
    видно(".result", "The search was interrupted");
  }

  @Test
  void исследованиеПересчитываетсяПриСменеЗначения() throws IOException {
    Files.writeString(
        папка.resolve("study.yaml"),
        """
        game: tower.yaml
        hypotheses: {second: A second mine pays}
        goals: {mines: {reach: mines >= 2}, tower: {reach: towers >= 1}}
        final: {reach: towers >= 1}
        stages: [{when: second, goals: [mines]}, {goals: [tower]}]
        rank: [min time]
        """);
    открыть("study/study.yaml");
    видно(".report .verdict", "right");
    assertThat(браузер.сколько(".report .graph")).isPositive();
    // At 40, a second mine takes 20 s to afford and saves 10.
    ввести("price", "40");
    видно(".report .verdict", "wrong");
    assertThat(выполнитьКоманду()).contains("\"not second\" wins");
  }

  @Test
  void балансИПодбор() {
    открыть("balance/tower.yaml");
    найти("button.chip").click();
    нажать("balance.run");
    видно(".report", "23s");
    // A dear mine is bought once, at second `price` - 10, and the tower comes 30 s later.
    ввести("name", "price");
    ввести("from", "60");
    ввести("to", "200");
    ввести("target", "120s");
    нажать("tune.run");
    видно(".command code", "avt tune tower.yaml --vary price=60..200 --target 120s");
    видно(".report .lead", "100");
  }

  @Test
  void всеЭкраныВмещаютсяВТелефонПоРусскиВТёмнойТеме() {
    вставить("mine\ntower");
    браузер.открыть(сервер.адрес().toString(), 400, 800);
    нажать("language");
    нажать("theme");
    видно("nav", "Исследование");
    assertThat(браузер.значение("getComputedStyle(document.body).backgroundColor"))
        .isEqualTo("rgb(17, 21, 28)");
    Map.of(
            "game",
            "Ошибок нет",
            "plan",
            "Доход за секунду",
            "study",
            "пока нет исследований",
            "balance",
            "темп игры")
        .forEach(
            (экран, слова) -> {
              найти("[data-screen=" + экран + "]").sendKeys(Keys.ENTER);
              видно("main", слова);
              assertThat(браузер.значение("document.documentElement.scrollWidth"))
                  .as(экран)
                  .isEqualTo("400");
            });
  }
}
