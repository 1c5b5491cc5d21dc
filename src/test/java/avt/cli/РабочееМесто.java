package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.web.Сервер;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** A workbench over a fresh folder with the game of the tower, and a browser on it. */
abstract class РабочееМесто {
  static Браузер браузер;

  @TempDir Path вокруг;
  Path папка;
  Path игра;
  Сервер сервер;

  @BeforeAll
  static void открытьБраузер() {
    браузер = new Браузер();
  }

  @AfterAll
  static void закрытьБраузер() {
    if (браузер != null) {
      браузер.close();
      браузер = null;
    }
  }

  @BeforeEach
  void запустить() throws IOException {
    папка = Files.createDirectory(вокруг.resolve("served"));
    игра = Files.copy(Path.of("src/test/resources/tower.yaml"), папка.resolve("tower.yaml"));
    сервер = new Сервер(папка, 0, Locale.ENGLISH);
  }

  @AfterEach
  void закрыть() {
    List<String> записи = браузер.консоль();
    браузер.значение("location.protocol === 'http:' && localStorage.clear()");
    браузер.окно().get("about:blank");
    сервер.close();
    // A refusal is logged as a failed load. Anything else is a fault of the page.
    assertThat(записи)
        .allMatch(
            запись -> запись.contains("Failed to load resource") || запись.contains("favicon"));
  }

  void открыть(String экран) {
    браузер.открыть(сервер.адрес() + "#" + экран, 1280, 900);
  }

  static void дождаться(String что, BooleanSupplier условие) {
    long конец = System.nanoTime() + Duration.ofSeconds(40).toNanos();
    while (!условие.getAsBoolean()) {
      assertThat(конец - System.nanoTime())
          .as(() -> что + " in: " + браузер.значение("document.body.innerText") + браузер.консоль())
          .isPositive();
      java.util.concurrent.locks.LockSupport.parkNanos(30_000_000);
    }
  }

  /** The texts of what a selector matches, joined with bars. */
  static String текст(String селектор) {
    return (String)
        браузер
            .окно()
            .executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(у => у.textContent.trim()).join('|')",
                селектор);
  }

  static void видно(String селектор, String часть) {
    дождаться(селектор + " with " + часть, () -> текст(селектор).contains(часть));
  }

  static void ровно(String селектор, String весь) {
    дождаться(селектор + " as " + весь, () -> текст(селектор).equals(весь));
  }

  static WebElement найти(String селектор) {
    дождаться(селектор, () -> !браузер.окно().findElements(By.cssSelector(селектор)).isEmpty());
    return браузер.окно().findElement(By.cssSelector(селектор));
  }

  static void нажать(String кнопка) {
    найти("[data-do='" + кнопка + "']:enabled").click();
  }

  static void ввести(String поле, String текст) {
    найти("[name='" + поле + "']").sendKeys(Keys.chord(Keys.CONTROL, "a"), текст);
  }

  static Actions руки() {
    return new Actions(браузер.окно());
  }

  /** Types at the end of the editor's text. */
  static void дописать(CharSequence... клавиши) {
    найти(".CodeMirror").click();
    руки().keyDown(Keys.CONTROL).sendKeys(Keys.END).keyUp(Keys.CONTROL).sendKeys(клавиши).perform();
  }
}
