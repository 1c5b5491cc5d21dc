package avt.formula;

import java.util.List;

/** A formula's tree, with every name resolved. */
public sealed interface Выражение
    permits Переменная, Выражение.Число, Выражение.Параметр, Выражение.Применение, Выражение.Вызов {

  /** The exact value; {@code параметры} are those of the enclosing {@code define}. */
  Дробь значение(Окружение окружение, Дробь[] параметры);

  /** The direct operands. */
  default List<Выражение> аргументы() {
    return List.of();
  }

  /** A literal. */
  record Число(Дробь число) implements Выражение {
    @Override
    public Дробь значение(Окружение окружение, Дробь[] параметры) {
      return число;
    }
  }

  /** A parameter of the enclosing {@code define}. */
  record Параметр(int номер, String имя) implements Выражение {
    @Override
    public Дробь значение(Окружение окружение, Дробь[] параметры) {
      return параметры[номер];
    }
  }

  /** An operator or a built-in function. {@code and}, {@code or} and {@code if} are lazy. */
  record Применение(Операция операция, List<Выражение> аргументы) implements Выражение {
    public Применение {
      аргументы = List.copyOf(аргументы);
    }

    public Применение(Операция операция, Выражение... аргументы) {
      this(операция, List.of(аргументы));
    }

    @Override
    public Дробь значение(Окружение окружение, Дробь[] параметры) {
      Дробь итог = аргументы.get(0).значение(окружение, параметры);
      if (операция == Операция.ЕСЛИ) {
        return аргументы.get(итог.ноль() ? 2 : 1).значение(окружение, параметры);
      }
      if (аргументы.size() == 1) {
        return операция.применить(итог, итог);
      }
      for (int и = 1; и < аргументы.size(); и++) {
        if (операция == (итог.ноль() ? Операция.И : Операция.ИЛИ)) {
          return Дробь.из(!итог.ноль());
        }
        итог = операция.применить(итог, аргументы.get(и).значение(окружение, параметры));
      }
      return итог;
    }
  }

  /** A use of a {@code define}; a table's one argument is the index. */
  record Вызов(Определение определение, List<Выражение> аргументы) implements Выражение {
    public Вызов {
      аргументы = List.copyOf(аргументы);
    }

    @Override
    public Дробь значение(Окружение окружение, Дробь[] параметры) {
      var значения = new Дробь[аргументы.size()];
      for (int и = 0; и < значения.length; и++) {
        значения[и] = аргументы.get(и).значение(окружение, параметры);
      }
      Формула тело =
          определение.таблица() ? определение.строка(значения[0]) : определение.строки().get(0);
      return тело.выражение().значение(окружение, значения);
    }
  }
}
