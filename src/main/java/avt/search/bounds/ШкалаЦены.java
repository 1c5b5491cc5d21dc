package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Округление;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Доска;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Between the exact values of plans, and the {@linkplain ОценкаСнизу costs} that bounds give. */
public final class ШкалаЦены {
  private static final MathContext ВВЕРХ = new MathContext(12, RoundingMode.CEILING);

  public final ШкалаВремени время;
  private final boolean наВремя;

  /** A number of which every value to be maximised is a multiple, if one is known. */
  private final @Nullable Дробь шаг;

  public ШкалаЦены(ЗадачаПоиска задача, @Nullable СвойстваЗадачи свойства) {
    наВремя = задача.наВремя;
    время = свойства == null ? new ШкалаВремени(задача.запрос, null) : свойства.шкала;
    Дробь решётка = свойства == null || наВремя ? null : свойства.решётка.шаг(задача.цель.терм());
    шаг = решётка == null || решётка.ноль() ? null : решётка;
  }

  /** A cost that is not below a value's. */
  public double цена(Дробь значение) {
    return наВремя ? время.неПозже(значение) : -Округление.снизу(значение);
  }

  /** A cost that every better plan is below, and also every equal one if those are wanted. */
  public double порог(Дробь значение, boolean сРавными) {
    if (наВремя ? !время.поТактам : шаг == null) {
      return сРавными ? Math.nextUp(цена(значение)) : цена(значение);
    }
    Дробь ближайшее = наВремя || сРавными || шаг == null ? значение : значение.плюс(шаг);
    return Math.nextUp(цена(ближайшее) - (наВремя && !сРавными && цена(значение) < 1e15 ? 1 : 0));
  }

  /** States a cost that no plan beats, unless that says nothing. */
  public void объявить(double цена, Доска доска) {
    if (Math.abs(цена) < НИКОГДА) {
      доска.ограничить(значение(цена));
    }
  }

  /** The best value that has a finite cost or a higher one. */
  public Дробь значение(double цена) {
    if (наВремя) {
      return время.точноеВремя(Math.max(0, цена));
    }
    return шаг == null
        ? Дробь.из(new BigDecimal(-цена).round(ВВЕРХ))
        : Округление.дробь(-цена).делитьВниз(шаг).умножить(шаг);
  }
}
