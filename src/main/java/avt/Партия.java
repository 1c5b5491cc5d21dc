package avt;

import avt.formula.Дробь;
import avt.input.Длительность;
import avt.input.Загрузчик;
import avt.input.Содержимое;
import avt.input.ЧтениеРасписания;
import avt.message.Место;
import avt.study.Исследование;
import avt.world.Мир;
import avt.world.Надзор;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** A game that is ready to play: its files, read, and the world that every command starts from. */
record Партия(Истоки истоки, Содержимое содержимое, Паспорт паспорт, Мир начало, Надзор надзор) {
  static Партия открыть(Истоки истоки, Надзор надзор) {
    Содержимое содержимое = Загрузчик.загрузить(истоки.файл(), истоки.замены());
    Optional<LocalDateTime> своё = содержимое.игра().часы().начало();
    Optional<LocalDateTime> началоЧасов =
        истоки.началоЧасов().map(текст -> ЧтениеРасписания.начало(текст, своё)).or(() -> своё);
    return new Партия(
        истоки,
        содержимое,
        Выдача.паспорт(содержимое, началоЧасов),
        Мир.нулевой(содержимое.игра()),
        надзор);
  }

  Партия под(Надзор другой) {
    return new Партия(истоки, содержимое, паспорт, начало, другой);
  }

  Исследование исследование() {
    return содержимое.исследование().orElseThrow(() -> Загрузчик.нужноИсследование(истоки.файл()));
  }

  /** A flag's TIME, in periods. */
  Дробь вПериодах(String время, String флаг) {
    return Длительность.вПериодах(время, содержимое.игра().часы(), Место.целиком(флаг));
  }

  /** Every file that was read. */
  List<Path> файлы() {
    return содержимое.файлы();
  }
}
