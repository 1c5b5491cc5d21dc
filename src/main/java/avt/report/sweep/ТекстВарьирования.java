package avt.report.sweep;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.Чувствительность;
import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/** A sweep on one screen: the changes of winner, then scores for one value or a map for two. */
public final class ТекстВарьирования {
  private static final int СТРОК = 30;
  private static final int СМЕН_НА_КАРТЕ = 8;
  private static final int СТОЛБЦОВ = 8;

  private final Чувствительность итог;
  private final Слова слова;
  private final ФорматИгры формат;
  private final ОтветВарьирования фразы;
  private final Лист лист;

  public ТекстВарьирования(Чувствительность итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
    фразы = new ОтветВарьирования(итог, слова);
    лист = формат.лист();
  }

  public String написать() {
    лист.абзац(фразы.ответ());
    var смены = итог.смены();
    boolean однаОсь = итог.оси().size() == 1;
    if (смены.size() <= (однаОсь ? СТРОК : СМЕН_НА_КАРТЕ)) {
      смены.forEach(смена -> лист.абзац("  ", фразы.смена(смена)));
    } else {
      лист.абзац(слова.текст("sweep.changes.many", смены.size()));
    }
    if (однаОсь && !итог.победители().isEmpty()) {
      оценки(смены);
    } else if (!смены.isEmpty()) {
      карта();
      легенда(итог.победители());
    }
    лист.пропуск();
    фразы.оговорки().forEach(лист::абзац);
    return лист.toString();
  }

  private void оценки(List<Чувствительность.Смена> смены) {
    var точки = итог.точки();
    var важные = new HashSet<>(List.of(точки.get(0), Iterables.getLast(точки)));
    смены.forEach(смена -> важные.addAll(List.of(смена.до(), смена.после())));
    var показанные =
        точки.size() <= СТРОК ? точки : точки.stream().filter(важные::contains).toList();
    var сценарии =
        фразы.буквы().keySet().stream()
            .limit(Math.max(СТОЛБЦОВ, итог.победители().size()))
            .toList();

    var таблица = new Таблица("><" + ">".repeat(сценарии.size()));
    var шапка = new ArrayList<>(List.of(фразы.ось(0), слова.текст("sweep.column.winner")));
    сценарии.forEach(имя -> шапка.add(фразы.буквы().get(имя)));
    таблица.строка(шапка);
    for (var точка : показанные) {
      var строка = new ArrayList<String>();
      строка.add(ОтветВарьирования.значение(точка.значения().get(0)));
      строка.add(фразы.буква(точка) + (точка.ничья() ? " " + слова.текст("sweep.tie") : ""));
      for (String имя : сценарии) {
        BigDecimal оценка = точка.оценки().get(имя);
        строка.add(оценка == null ? ОтветВарьирования.НИКТО : слова.число(оценка));
      }
      таблица.строка(строка);
    }
    лист.пропуск()
        .абзац(
            слова.текст(
                итог.мерило().максимум() ? "sweep.scores.max" : "sweep.scores.min",
                формат.мерило(итог.мерило())));
    таблица.на(лист);
    легенда(сценарии);
    if (показанные.size() < точки.size() || сценарии.size() < итог.сценарии().size()) {
      лист.пропуск().абзац(слова.текст("sweep.shortened"));
    }
  }

  /** The first value runs across, unless it is too long to fit and the second is shorter. */
  private void карта() {
    int первых = итог.оси().get(0).значения().size();
    int вторых = итог.оси().get(1).значения().size();
    int поперёк = первых > Лист.ШИРИНА / 2 - 10 && вторых < первых ? 1 : 0;
    var столбцы = фразы.подписи(поперёк);
    var ряды = фразы.подписи(1 - поперёк);
    int поле = длина(ряды) + 2;
    int знак = длина(итог.точки().stream().map(фразы::буква).toList());
    int место = (Лист.ШИРИНА - поле) / столбцы.size();
    int клетка =
        место > Math.max(знак, длина(столбцы))
            ? Math.max(знак, длина(столбцы)) + 1
            : место > знак || знак > 1 ? знак + 1 : 1;

    лист.пропуск().абзац(слова.текст("sweep.map", фразы.ось(поперёк), фразы.ось(1 - поперёк)));
    var шапка = new StringBuilder(" ".repeat(поле + 2));
    int через = длина(столбцы) / клетка + 1;
    for (int и = 0; и < столбцы.size(); и += через) {
      шапка.append(Strings.padEnd(столбцы.get(и), через * клетка, ' '));
    }
    лист.строка(шапка.toString());
    for (int ряд = 0; ряд < ряды.size(); ряд++) {
      var строка = new StringBuilder(Strings.padStart(ряды.get(ряд), поле, ' ')).append("  ");
      for (int столбец = 0; столбец < столбцы.size(); столбец++) {
        int номер = поперёк == 0 ? столбец * вторых + ряд : ряд * вторых + столбец;
        строка.append(Strings.padEnd(фразы.буква(итог.точки().get(номер)), клетка, ' '));
      }
      лист.строка(строка.toString());
    }
  }

  private static int длина(List<String> подписи) {
    return подписи.stream().mapToInt(String::length).max().orElse(0);
  }

  private void легенда(List<String> сценарии) {
    var таблица = new Таблица("<<");
    сценарии.forEach(имя -> таблица.строка(фразы.буквы().getOrDefault(имя, ""), имя));
    таблица.на(лист.пропуск());
  }
}
