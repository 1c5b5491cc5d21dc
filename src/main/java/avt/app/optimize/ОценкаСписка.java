package avt.app.optimize;

import avt.app.chronicle.Траектория;
import avt.app.orders.ВыдачаЗаказов;
import avt.app.replay.Проигрыватель;
import avt.app.Выдача;
import avt.app.Конструкторы;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.input.ЗаписьШага;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.Находка;
import avt.world.План;
import avt.world.Шаг;
import avt.world.Ядра;
import avt.ОценкаПлана;
import avt.Распорядок;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Times a request's own list of orders, with no search. */
public final class ОценкаСписка {
  private final Партия партия;
  private final Постановка постановка;
  private final Запрос запрос;
  private final List<ЗаписьШага> записи;
  private final List<Шаг> шаги;
  private final List<ОценкаПлана.Пункт> пункты = new ArrayList<>();
  private План план;

  public ОценкаСписка(Партия исходная, ПараметрыПоиска поручение) {
    партия = поручение.партия(исходная);
    постановка = new Постановка(партия, поручение);
    запрос = постановка.запрос();
    записи = поручение.план().map(чтение -> чтение.apply(партия)).orElse(List.of());
    шаги = записи.stream().map(запись -> Проигрыватель.шаг(запись, запрос.игра())).toList();
    план = План.от(запрос.начало());
  }

  public ОценкаПлана провести() {
    расставить();
    Распорядок распорядок = ВыдачаЗаказов.распорядок(план, запрос.расписание(), Optional.empty());
    Supplier<Optional<Находка>> суд = Suppliers.memoize(() -> рассудить(план));
    // Both go over the whole plan, so they run side by side.
    Ядра.отобразить(List.<Supplier<?>>of(суд, распорядок::строки), Supplier::get);
    Optional<Находка> находка = суд.get();
    Optional<Дробь> значение = находка.map(Находка::значение);
    Optional<Сообщение> причина =
        значение.isEmpty()
            ? Optional.of(ИсходныйПлан.нарушено(запрос, план.шаги()))
            : значение
                .filter(постановка::поздно)
                .map(время -> Сообщение.из("from.late", время.кратко()));
    План целый =
        находка
            .map(Находка::план)
            .filter(свой -> свой.мир().время().больше(план.мир().время()))
            .orElse(план);
    return new ОценкаПлана(
        партия.паспорт(),
        постановка.вопрос(запрос),
        пункты,
        Выдача.итог(целый),
        значение.filter(любое -> причина.isEmpty()).map(Выдача::число),
        причина.map(Выдача::пояснение),
        распорядок,
        Suppliers.memoize(() -> Траектория.запасы(целый)),
        Suppliers.memoize(() -> Траектория.доходы(целый)),
        Конструкторы.взять().сохранение(партия, план.мир()),
        Проигрыватель.предупреждения(записи));
  }

  private void расставить() {
    for (int и = 0; и < шаги.size(); и++) {
      if (партия.надзор().хватит()) {
        отметитьОстальные(ОценкаПлана.Исход.НЕ_ПРОВЕРЕН);
        return;
      }
      Расстановка шаг = поставить(план, и);
      if (шаг.полна()) {
        отметить(
            лишнее(и, шаг.план()) ? ОценкаПлана.Исход.ЛИШНИЙ : ОценкаПлана.Исход.СДЕЛАН, List.of());
        план = шаг.план();
      } else if (шаг.затор().isPresent()) {
        отметить(ОценкаПлана.Исход.НЕВОЗМОЖЕН, шаг.затор().get().причины());
      } else {
        отметитьОстальные(ОценкаПлана.Исход.ПОСЛЕ_ГОРИЗОНТА);
        return;
      }
    }
  }

  private Расстановка поставить(План после, int номер) {
    return new Расстановка(запрос, после, шаги.subList(номер, номер + 1));
  }

  /** Whether a step is a wait, and what follows it comes out the same without it. */
  private boolean лишнее(int номер, План сНим) {
    if (шаги.get(номер) instanceof Шаг.Заказать) {
      return false;
    }
    if (номер + 1 == шаги.size()) {
      return рассудить(план).map(Находка::значение).equals(рассудить(сНим).map(Находка::значение));
    }
    Расстановка сразу = поставить(план, номер + 1);
    return сразу.полна()
        && шаги.get(номер + 1) instanceof Шаг.Заказать
        && !сразу.план().мир().время().меньше(сНим.мир().время());
  }

  private Optional<Находка> рассудить(План какой) {
    return ИсходныйПлан.рассудить(запрос, какой.шаги());
  }

  private void отметитьОстальные(ОценкаПлана.Исход исход) {
    while (пункты.size() < шаги.size()) {
      отметить(исход, List.of());
    }
  }

  private void отметить(ОценкаПлана.Исход исход, List<Сообщение> помехи) {
    ЗаписьШага запись = записи.get(пункты.size());
    пункты.add(
        new ОценкаПлана.Пункт(
            запись.действие(),
            запись.единиц().числитель(),
            исход,
            помехи.stream().map(Выдача::пояснение).toList()));
  }
}
