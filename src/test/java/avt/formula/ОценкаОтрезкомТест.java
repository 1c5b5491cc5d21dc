package avt.formula;

import static org.assertj.core.api.Assertions.assertThat;

import avt.message.Отказ;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ОценкаОтрезкомТест {
  private static final List<String> ЛИСТЬЯ =
      List.of("a", "b", "сталь", "a", "b", "0", "1", "2", "0.5", "3");
  private static final List<String> ШАБЛОНЫ =
      List.of(
          "_ + _",
          "_ - _",
          "_ * _",
          "_ / _",
          "_ ^ _",
          "-_",
          "not _",
          "_ and _",
          "_ or _",
          "_ < _",
          "_ <= _",
          "_ > _",
          "_ >= _",
          "_ == _",
          "_ != _",
          "floor(_)",
          "ceil(_)",
          "min(_, _)",
          "max(_, _, _)",
          "mod(_, _)",
          "root(_, _)",
          "if(_, _, _)",
          "tier(_)",
          "twice(_)",
          "price(_, _)");

  private final Random случай = new Random(2);

  private String текст(int глубина) {
    if (глубина == 0 || случай.nextInt(5) == 0) {
      return ЛИСТЬЯ.get(случай.nextInt(ЛИСТЬЯ.size()));
    }
    return Pattern.compile("_")
        .matcher(ШАБЛОНЫ.get(случай.nextInt(ШАБЛОНЫ.size())))
        .replaceAll(пропуск -> "(" + текст(глубина - 1) + ")");
  }

  private static Optional<Дробь> значение(Формула формула, List<Дробь> точка) {
    try {
      return Optional.of(формула.значение(переменная -> точка.get(переменная.номер())));
    } catch (Отказ нетЗначения) {
      return Optional.empty();
    }
  }

  private @Nullable Дробь конец(Дробь точка, int сторона) {
    return случай.nextInt(6) == 0
        ? null
        : точка.плюс(Дробь.из((long) сторона * случай.nextInt(4), 1 + случай.nextInt(2)));
  }

  @Test
  void отрезокСодержитКаждоеЗначениеИТоченВТочке() {
    int проверено = 0;
    for (int и = 0; и < 4000; и++) {
      Формула формула = Образцы.формула(текст(1 + и % 3));
      for (int к = 0; к < 8; к++) {
        var точка =
            Stream.generate(() -> Дробь.из(случай.nextInt(8) - 3, 1 + случай.nextInt(4) / 3))
                .limit(3)
                .toList();
        var границы =
            точка.stream().map(число -> new Отрезок(конец(число, -1), конец(число, 1))).toList();
        Отрезок оценка = формула.оценка(переменная -> границы.get(переменная.номер()));
        var значение = значение(формула, точка).map(Отрезок::точка);
        if (значение.isPresent()) {
          проверено++;
          assertThat(оценка.вместеС(значение.get()))
              .as("%s at %s in %s", формула, точка, границы)
              .isEqualTo(оценка);
          assertThat(формула.оценка(переменная -> Отрезок.точка(точка.get(переменная.номер()))))
              .as("%s at %s", формула, точка)
              .isEqualTo(значение.get());
        }
      }
    }
    assertThat(проверено).isGreaterThan(20_000);
  }

  @Test
  void монотоннаяФормулаОцениваетсяБезЗапаса() {
    var оценка =
        Образцы.формула("10 * 2^a + min(b, 2)")
            .оценка(переменная -> Отрезок.между(Дробь.ОДИН, Дробь.из(3)));
    assertThat(оценка).isEqualTo(Отрезок.между(Дробь.из(21), Дробь.из(82)));
  }
}
