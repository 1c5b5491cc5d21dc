package avt.app;

import avt.formula.Дробь;
import avt.input.ЧтениеРасписания;
import avt.rules.Часы;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.Отлучки;
import avt.world.Расписание;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The settings of a comparison as they were written, to be read against a game. */
public record ПараметрыСравнения(
    Optional<String> горизонт,
    Optional<String> заходы,
    Optional<String> сон,
    Optional<Path> файлКеша,
    Optional<Duration> лимитГраницы,
    boolean кеш,
    boolean открыта) {
  /** A starting world, in which a game that has {@code offline} is closed between check-ins. */
  public Мир начало(Партия партия, Мир мир) {
    return !открыта && мир.игра().офлайн().isPresent() && расписание(партия) instanceof Заходы свои
        ? мир.сОтлучками(new Отлучки.МеждуЗаходами(свои))
        : мир;
  }

  public Optional<Дробь> горизонт(Партия партия) {
    return партия.горизонт(горизонт);
  }

  public Расписание расписание(Партия партия) {
    var часы = партия.содержимое().игра().часы();
    return ЧтениеРасписания.прочитать(
        заходы,
        сон,
        new Часы(часы.секундВПериоде(), часы.тактовВПериоде(), партия.паспорт().начало()),
        партия.начало().время());
  }
}
