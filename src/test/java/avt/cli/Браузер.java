package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/**
 * Headless Chromium, found on the PATH. Without one a test is skipped, unless AVT_BROWSER=required.
 */
final class Браузер implements AutoCloseable {
  private static final Pattern АДРЕС = Pattern.compile("\"url\":\"([^\"]*)\"");
  private final ChromeDriver окно;

  Браузер() {
    var программа = найти("chromium", "chromium-browser", "google-chrome");
    var водитель = найти("chromedriver");
    boolean есть = программа.isPresent() && водитель.isPresent();
    String нет = "The browser test needs chromium and chromedriver on the PATH.";
    if ("required".equals(System.getenv("AVT_BROWSER"))) {
      assertThat(есть).as(нет).isTrue();
    } else if (!есть) {
      System.err.println(нет + " Skipped.");
      Assumptions.abort(нет);
    }
    var настройки =
        new ChromeOptions()
            .setBinary(программа.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      настройки.addArguments("--no-sandbox");
    }
    var журналы = new LoggingPreferences();
    журналы.enable(LogType.BROWSER, Level.ALL);
    журналы.enable(LogType.PERFORMANCE, Level.ALL);
    настройки.setCapability(ChromeOptions.LOGGING_PREFS, журналы);
    окно =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(водитель.orElseThrow()).build(),
            настройки);
  }

  private static Optional<File> найти(String... имена) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(папка -> Stream.of(имена).map(имя -> new File(папка, имя)))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Loads a file into a window of some width, with empty logs. */
  void открыть(Path файл, int ширина, int высота) {
    открыть(файл.toUri().toString(), ширина, высота);
  }

  void открыть(String адрес, int ширина, int высота) {
    окно.get("about:blank");
    окно.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", ширина, "height", высота, "deviceScaleFactor", 1, "mobile", false));
    окно.executeCdpCommand("Emulation.setScrollbarsHidden", Map.of("hidden", true));
    консоль();
    запросы();
    окно.get(адрес);
  }

  String значение(String выражение) {
    return String.valueOf(окно.executeScript("return " + выражение));
  }

  int сколько(String селектор) {
    return Integer.parseInt(значение("document.querySelectorAll('" + селектор + "').length"));
  }

  List<String> консоль() {
    return окно.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Every address asked for since the last call. */
  List<String> запросы() {
    return окно.manage().logs().get(LogType.PERFORMANCE).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(запись -> запись.contains("\"Network.requestWillBeSent\""))
        .flatMap(запись -> АДРЕС.matcher(запись).results().map(адрес -> адрес.group(1)))
        .filter(адрес -> !адрес.startsWith("data:"))
        .distinct()
        .toList();
  }

  byte[] снимок() {
    return окно.getScreenshotAs(org.openqa.selenium.OutputType.BYTES);
  }

  @Override
  public void close() {
    окно.quit();
  }

  ChromeDriver окно() {
    return окно;
  }
}
