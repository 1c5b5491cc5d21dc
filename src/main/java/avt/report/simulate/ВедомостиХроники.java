package avt.report.simulate;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Сводная;
import avt.report.kit.Слова;
import avt.Аналитика;
import avt.Баланс;
import avt.Итог;
import avt.Хроника;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The CSV files of a simulation or a replay. Names are the file's own, never labels. */
record ВедомостиХроники(Слова слова) {
  /** A file with the given columns of {@code ledger.column}, and a row for each item. */
  <Т> ЗаписьФайлов.Содержание файл(
      String столбцы, Collection<Т> строки, Function<Т, List<?>> ячейки) {
    return вывод -> {
      var ведомость = Ведомость.начать(вывод, слова.язык(), Сводная.шапка(слова, столбцы));
      for (Т строка : строки) {
        ведомость.строка(ячейки.apply(строка));
      }
    };
  }

  ЗаписьФайлов.Содержание план(Итог итог) {
    return файл(
        "period action units",
        итог.план(),
        ход -> List.of(ход.время(), ход.действие(), ход.единиц()));
  }

  ЗаписьФайлов.Содержание запасы(Map<String, List<Аналитика.Точка>> запасы) {
    var строки = new ArrayList<List<?>>();
    запасы.forEach(
        (имя, ряд) -> ряд.forEach(её -> строки.add(List.of(имя, её.время(), её.значение()))));
    return файл("quantity period stock", строки, строка -> строка);
  }

  ЗаписьФайлов.Содержание баланс(Map<String, Баланс> баланс) {
    return файл(
        "quantity " + ОтчётХроники.СТАТЬИ + " end",
        баланс.entrySet(),
        пара ->
            ImmutableList.builder()
                .add(пара.getKey())
                .addAll(ОтчётХроники.статьи(пара.getValue()))
                .add(пара.getValue().остаток())
                .build());
  }

  ЗаписьФайлов.Содержание цены(List<Хроника.Цены> цены) {
    var строки = new ArrayList<List<?>>();
    for (Хроника.Цены кривая : цены) {
      for (int и = 0; и < кривая.цены().size(); и++) {
        строки.add(
            List.of(кривая.действие(), кривая.величина(), кривая.номер(и), кривая.цены().get(и)));
      }
    }
    return файл("action quantity unit price", строки, строка -> строка);
  }
}
