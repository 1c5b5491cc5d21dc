package avt.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/**
 * How soon the workbench answers an edit, from the key to the next frame in Chromium. Runs the
 * launcher, from the checkout's root.
 */
public final class ЗамерОтклика {
  private record Случай(String игра, String вопрос) {}

  private static final List<Случай> СЛУЧАИ =
      List.of(
          new Случай("cookie-clicker", "{until: 'produced(cookies) >= 1e8'}"),
          new Случай("adventure-capitalist", "{until: 'produced(cash) >= 1e8'}"),
          new Случай("travian", "{maximize: 'pop', horizon: '60d'}"),
          new Случай("ogame", "{maximize: 'invested', horizon: '110d'}"));

  /** Finds a plan, cuts it to 200 orders, and then moves an order and mistypes a key 40 times. */
  private static final String ОПЫТ =
      """
      const найти = (где) => document.querySelector(где);
      const пауза = (мс) => new Promise((дальше) => setTimeout(дальше, мс));
      const дождаться = (условие) => new Promise((дальше) => {
        const проверить = () => условие() && (зритель.disconnect(), дальше());
        const зритель = new MutationObserver(проверить);
        зритель.observe(document.body, {subtree: true, childList: true, attributes: true});
        проверить();
      });
      const замерить = async (правка, готово) => {
        await пауза(300);
        const начало = performance.now();
        правка();
        await Promise.resolve();
        await дождаться(готово);
        await new Promise(requestAnimationFrame).then(() => пауза(0));
        return performance.now() - начало;
      };
      const свободен = () => найти('.two[aria-busy=false] .grip');
      const ошибка = () => найти('.CodeMirror-lint-marker-error');
      const ввести = (имя, значение, событие) => {
        Object.assign(найти(`[name=${имя}]`), {value: значение}).dispatchEvent(new Event(событие));
        return пауза(0);
      };
      location.hash = '#plan/' + encodeURIComponent(файл);
      await пауза(1500);
      await ввести('goal', Object.keys(вопрос)[0], 'change');
      for (const имя in вопрос) await ввести(имя, вопрос[имя], 'input');
      await ввести('time-limit', '5s', 'change');
      найти('[data-do="plan.find"]').click();
      await дождаться(свободен);
      найти('[data-do="plan.paste"]').click();
      await пауза(100);
      найти('textarea').value = найти('textarea').value.split('\\n').slice(0, 200).join('\\n');
      найти('[data-do="paste.use"]').click();
      await дождаться(() => !найти('dialog'));
      const заказов = document.querySelectorAll('.grip').length;
      const сдвиги = [], ошибки = [];
      for (let и = 0; и < 40; и++) {
        await дождаться(свободен);
        const клавиша = new KeyboardEvent('keydown', {key: 'ArrowDown', altKey: true});
        сдвиги.push(await замерить(() => document.querySelectorAll('.grip')[20 + (и >> 1)].dispatchEvent(клавиша), () => найти('.orders[aria-busy=false]')));
      }
      location.hash = '#game/' + encodeURIComponent(файл);
      await пауза(1500);
      const поле = найти('.CodeMirror').CodeMirror;
      const line = поле.getValue().split('\\n').findIndex((строка) => строка.startsWith('production'));
      поле.scrollIntoView({line, ch: 0});
      for (let и = 0; и < 40; и++) {
        ошибки.push(await замерить(() => поле.replaceRange('x', {line, ch: 0}), ошибка));
        поле.undo();
        await дождаться(() => !ошибка());
      }
      const место = (ряд, доля) => ряд.sort((а, б) => а - б)[Math.ceil(доля * ряд.length) - 1];
      return [заказов, место(сдвиги, 0.5), место(сдвиги, 0.9), место(ошибки, 0.5), место(ошибки, 0.9)];
      """;

  private ЗамерОтклика() {}

  public static void main(String[] аргументы) throws IOException, InterruptedException {
    Path папка = Files.createTempDirectory(Path.of("target"), "workbench");
    for (Случай случай : СЛУЧАИ) {
      команда("init", папка.resolve(случай.игра).toString(), "--game", случай.игра).waitFor();
    }
    Process сервер = команда("serve", папка.toString(), "--port", "0", "--no-open");
    var окно = браузер();
    try {
      окно.manage().timeouts().scriptTimeout(Duration.ofSeconds(170));
      окно.get(сервер.inputReader().readLine());
      System.out.println(
          "game | orders | timed again, ms: median, 90% | mistake shown, ms: median, 90% | avt check, ms");
      for (Случай случай : СЛУЧАИ) {
        String файл = случай.игра + "/game.yaml";
        var числа =
            ((List<?>)
                    окно.executeScript(
                        "return (async (файл, вопрос) => {"
                            + ОПЫТ
                            + "})(arguments[0], "
                            + случай.вопрос
                            + ")",
                        файл))
                .stream().map(число -> Math.round(((Number) число).doubleValue())).toList();
        long начало = System.nanoTime();
        команда("check", папка.resolve(файл).toString()).waitFor();
        System.out.printf(
            Locale.ROOT,
            "%s | %d | %d, %d | %d, %d | %d%n",
            случай.игра,
            числа.get(0),
            числа.get(1),
            числа.get(2),
            числа.get(3),
            числа.get(4),
            (System.nanoTime() - начало) / 1_000_000);
      }
    } finally {
      окно.quit();
      сервер.destroy();
    }
  }

  private static Process команда(String... слова) throws IOException {
    var процесс = new ProcessBuilder(Stream.concat(Stream.of("./avt"), Stream.of(слова)).toList());
    процесс.environment().put("JAVA_OPTS", "-Xmx512m");
    return процесс.redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private static ChromeDriver браузер() {
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(new File("/usr/bin/chromedriver"))
            .build(),
        new ChromeOptions()
            .setBinary("/usr/bin/chromium")
            .addArguments(
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--window-size=1360,900"));
  }
}
