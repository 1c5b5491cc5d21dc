package avt.world;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Действительность;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world that is being made by one order or one stretch. Effects are applied to it. */
public final class Черновик implements Обзор {
  private static final int ПРЕДЕЛ_ГЛУБИНЫ = 100;

  private final Действительность игра;
  private final Дробь время;
  private Дробь[] остатки;
  Дробь[] величины;
  Дробь[] счёт;
  List<Заказ> заказы;
  СостояниеМеханик уклад;

  /** The speeds at which the due times of {@link #заказы} are worked out. */
  Темпы темпы;

  private int глубина;

  /** A copy of a world. */
  Черновик(Мир мир) {
    this(мир, мир.время(), мир.состояние.копияВеличин(), мир.состояние.остатки());
  }

  /** Takes the quantities over. */
  Черновик(Мир мир, Дробь время, Дробь[] величины, Дробь[] остатки) {
    this(мир, время, величины, остатки, Темпы.из(мир));
  }

  private Черновик(Мир мир, Дробь время, Дробь[] величины, Дробь[] остатки, Темпы темпы) {
    игра = мир.игра();
    this.время = время;
    this.величины = величины;
    this.остатки = остатки;
    счёт = мир.счёт;
    заказы = мир.заказы();
    уклад = мир.уклад;
    this.темпы = темпы;
  }

  /** The finished world. The draft is not used again. */
  Мир мир(@Nullable Мир доЗаказов) {
    if (!игра.сТемпом().isEmpty()) {
      темпы = темпы.пересчитать(this);
    }
    return собрать(доЗаказов);
  }

  private Мир собрать(@Nullable Мир доЗаказов) {
    return new Мир(
        игра, СостояниеМодели.из(величины, остатки), время, счёт, заказы, уклад, доЗаказов);
  }

  @Override
  public Действительность игра() {
    return игра;
  }

  @Override
  public Дробь время() {
    return время;
  }

  @Override
  public Дробь величина(int номер) {
    return величины[номер];
  }

  @Override
  public <Д> Д доля(Механика<Д> механика) {
    return уклад.доля(механика);
  }

  @Override
  public Дробь значение(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> величины[переменная.номер()];
      case СЧЁТ -> счёт[переменная.номер()];
      case ОЖИДАЕТСЯ -> Заказ.ожидается(заказы, переменная.номер());
      case ВРЕМЯ -> время;
      case ПОКАЗАТЕЛЬ -> уклад.значение(переменная, this);
    };
  }

  public <Д> void заменить(Механика<Д> механика, Д доля) {
    уклад = уклад.сДолей(механика, доля);
  }

  /** Adds or takes a whole amount, as the ledger's line implies. There must be enough to take. */
  public void изменить(Журнал.Статья статья, int величина, Дробь сколько) {
    boolean приход = статья == Журнал.Статья.ПРОИЗВЕДЕНО || статья == Журнал.Статья.ПОЛУЧЕНО;
    величины[величина] =
        приход ? величины[величина].плюс(сколько) : величины[величина].минус(сколько);
    уклад = уклад.учесть(статья, величина, сколько);
  }

  /** Assigns a whole amount. The difference counts as gained or lost. */
  public void задать(int величина, Дробь сколько) {
    if (сколько.больше(величины[величина])) {
      изменить(Журнал.Статья.ПОЛУЧЕНО, величина, сколько.минус(величины[величина]));
    } else {
      изменить(Журнал.Статья.ПОТЕРЯНО, величина, величины[величина].минус(сколько));
    }
  }

  /** Sets the carried remainder of a quantity whose production a mechanic runs. */
  public void задатьОстаток(int величина, Дробь остаток) {
    остатки = Мир.копия(остатки);
    остатки[величина] = остаток;
  }

  public boolean ведётЖурнал() {
    return уклад.журнал() != null;
  }

  /** Adds to a mechanic's own counters in the journal, if one is kept. */
  public void накопить(String чьи, Дробь[] прибавки) {
    Журнал журнал = уклад.журнал();
    if (журнал != null) {
      уклад = уклад.сЖурналом(журнал.накопить(чьи, прибавки));
    }
  }

  /** Brings in the orders that have fallen due. */
  void доставить() {
    int пришло = 0;
    for (; пришло < заказы.size() && !заказы.get(пришло).срок().больше(время); пришло++) {
      заказы.get(пришло).доставить(величины);
      if (уклад.журнал() != null) {
        заказы
            .get(пришло)
            .даёт()
            .forEach(
                (величина, сколько) ->
                    уклад = уклад.учесть(Журнал.Статья.ПОЛУЧЕНО, величина, сколько));
      }
    }
    заказы = пришло == 0 ? заказы : заказы.subList(пришло, заказы.size());
  }

  /** Orders one unit of an action if the rules allow it, and says whether they did. */
  public boolean заказать(Действие действие) {
    // Speeds are read only in finished worlds, so the order keeps this draft's.
    Мир сейчас = собрать(null);
    var проба = new Черновик(сейчас, время, Мир.копия(величины), остатки, темпы);
    проба.глубина = глубина;
    boolean законна = new Сделка(сейчас, new Шаг.Заказать(действие, Дробь.ОДИН), проба).законна();
    Мир итог = законна ? проба.собрать(null) : сейчас;
    величины = итог.состояние.копияВеличин();
    остатки = итог.состояние.остатки();
    счёт = итог.счёт;
    заказы = итог.заказы();
    уклад = итог.уклад;
    return законна;
  }

  void сверить() {
    for (int и = 0; и < уклад.механики().size(); и++) {
      уклад.механики().get(и).сверить(this);
    }
  }

  /** Runs an effect that another has set off; false, with nothing run, if the chain is too long. */
  public boolean вложить(Runnable эффект) {
    if (глубина == ПРЕДЕЛ_ГЛУБИНЫ) {
      return false;
    }
    глубина++;
    эффект.run();
    глубина--;
    return true;
  }

  /** A draw from 0 up to 1 whose outcome the player sees, so that plans may have to change. */
  public Дробь жребий(String поток, long случай) {
    неожиданность();
    return тайныйЖребий(поток, случай);
  }

  /** A draw that stays hidden until the mechanic reports a {@link #неожиданность}. */
  public Дробь тайныйЖребий(String поток, long случай) {
    return Жребий.тянуть(уклад.зерно(), поток, случай);
  }

  /** Notes that something has happened which a forecast could not have shown. */
  public void неожиданность() {
    уклад = уклад.сНеожиданностью();
  }

  /** Whether this is a forecast, in which nothing happens by chance. */
  public boolean прогноз() {
    return уклад.зерно().isEmpty();
  }

  /** This world for formulas that may call {@code random}, at one occurrence of a stream. */
  public Окружение сЖребием(String поток, long случай) {
    return переменная ->
        переменная.жребий() ? жребий(поток + "/" + переменная.имя(), случай) : значение(переменная);
  }

  /** Adds a note to the journal, if one is kept. */
  public void записать(String раздел, String имя, Map<String, String> поля) {
    Журнал журнал = уклад.журнал();
    if (журнал != null) {
      уклад = уклад.сЖурналом(журнал.сЗаписью(new Журнал.Запись(раздел, имя, время, поля)));
    }
  }
}
