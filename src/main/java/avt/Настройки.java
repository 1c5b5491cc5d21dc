package avt;

import avt.app.ПараметрыИгрока;
import avt.app.ПараметрыСравнения;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** How to compare a study's scenarios. Immutable: each method returns a changed copy. */
public final class Настройки {
  /** The study's own final, a player who never pauses, and the tactical cache on. */
  public static final Настройки ОБЫЧНЫЕ = new Настройки();

  private Optional<String> горизонт = Optional.empty();
  private Optional<String> заходы = Optional.empty();
  private Optional<String> сон = Optional.empty();
  private Optional<Path> файлКеша = Optional.empty();
  private Optional<Duration> лимитГраницы = Optional.empty();
  private boolean кеш = true;
  private boolean открыта;
  private Optional<String> визит = Optional.empty();
  private List<String> условия = List.of();
  private List<String> запреты = List.of();

  private Настройки() {}

  private Настройки копия(Consumer<Настройки> перемена) {
    var копия = new Настройки();
    копия.горизонт = горизонт;
    копия.заходы = заходы;
    копия.сон = сон;
    копия.файлКеша = файлКеша;
    копия.лимитГраницы = лимитГраницы;
    копия.кеш = кеш;
    копия.открыта = открыта;
    копия.визит = визит;
    копия.условия = условия;
    копия.запреты = запреты;
    перемена.accept(копия);
    return копия;
  }

  /** Compares at a fixed time, given in periods ({@code 8}) or real time ({@code 48h}). */
  public Настройки сГоризонтом(String время) {
    return копия(новые -> новые.горизонт = Optional.of(время));
  }

  /** The player acts at the start, and then once in every {@code 6h}, or at {@code 07:00,19:00}. */
  public Настройки сЗаходами(String интервал) {
    return копия(новые -> новые.заходы = Optional.of(интервал));
  }

  /** The player stays for so long at each check-in. */
  public Настройки сВизитом(String время) {
    return копия(новые -> новые.визит = Optional.of(время));
  }

  /** Adds a condition that must hold after every tick and every order. */
  public Настройки сУсловием(String условие) {
    return копия(
        новые -> новые.условия = Stream.concat(условия.stream(), Stream.of(условие)).toList());
  }

  /** The player never orders an action. */
  public Настройки безДействия(String действие) {
    return копия(
        новые -> новые.запреты = Stream.concat(запреты.stream(), Stream.of(действие)).toList());
  }

  /** Drops the check-ins that fall in some hours of each day, such as {@code 23:00-07:00}. */
  public Настройки соСном(String часы) {
    return копия(новые -> новые.сон = Optional.of(часы));
  }

  /** Leaves the game running between check-ins, even if it has {@code offline}. */
  public Настройки неЗакрывая() {
    return копия(новые -> новые.открыта = true);
  }

  /** Keeps verdicts in a file between runs. The file is made if it is missing. */
  public Настройки сФайломКеша(Path файл) {
    return копия(новые -> новые.файлКеша = Optional.of(файл));
  }

  /** Tests every stage afresh. A cache file is still brought up to date. */
  public Настройки безКеша() {
    return копия(новые -> новые.кеш = false);
  }

  /** Also finds the winner's {@link Отставание}, by a search of at most so much real time. */
  public Настройки сГраницей(Duration лимит) {
    return копия(новые -> новые.лимитГраницы = Optional.of(лимит));
  }

  ПараметрыСравнения параметры() {
    return new ПараметрыСравнения(
        горизонт,
        new ПараметрыИгрока(заходы, визит, сон, открыта, условия, запреты),
        файлКеша,
        лимитГраницы,
        кеш);
  }
}
