package avt.app;

import avt.formula.Дробь;
import avt.world.Мир;
import avt.world.Расписание;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The settings of a comparison as they were written, to be read against a game. */
public record ПараметрыСравнения(
    Optional<String> горизонт,
    ПараметрыИгрока игрок,
    Optional<Path> файлКеша,
    Optional<Duration> лимитГраницы,
    boolean кеш) {
  public Мир начало(Партия партия, Мир мир) {
    return игрок.начало(партия, мир);
  }

  public Optional<Дробь> горизонт(Партия партия) {
    return партия.горизонт(горизонт);
  }

  public Расписание расписание(Партия партия) {
    return игрок.расписание(партия);
  }
}
