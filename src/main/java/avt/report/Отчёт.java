package avt.report;

import avt.report.kit.Слова;
import avt.report.plan.Выборка;
import avt.Балансировка;
import avt.Испытания;
import avt.Описание;
import avt.Оптимум;
import avt.Отклик;
import avt.Повтор;
import avt.Подбор;
import avt.Сверка;
import avt.Симуляция;
import avt.Сравнение;
import avt.Чувствительность;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** The commands' results in one format. */
public interface Отчёт {
  /** A report for people. */
  static Отчёт текстом(Слова слова, Writer вывод) {
    return new ТекстовыйОтчёт(слова, вывод);
  }

  /** A report for programs. The JSON library is loaded only when this is called. */
  static Отчёт данными(Слова слова, Writer вывод) {
    return new ОтчётДанными(слова, вывод);
  }

  void описание(Описание описание) throws IOException;

  /** A game in the form of its file, from maps, lists and strings. */
  void игра(Map<String, Object> дерево) throws IOException;

  void сравнение(Сравнение сравнение) throws IOException;

  void испытания(Испытания итог) throws IOException;

  void план(Выборка выборка) throws IOException;

  void чувствительность(Чувствительность итог) throws IOException;

  void симуляция(Симуляция симуляция, boolean целиком) throws IOException;

  void повтор(Повтор повтор, boolean целиком) throws IOException;

  void сверка(Сверка сверка, boolean целиком) throws IOException;

  /** With {@code целиком}, a format that folds repeats lists every step. */
  void оптимум(Оптимум оптимум, boolean целиком) throws IOException;

  void балансировка(Балансировка итог) throws IOException;

  void подбор(Подбор итог) throws IOException;

  void отклик(Отклик итог) throws IOException;
}
