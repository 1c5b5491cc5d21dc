package avt.mechanics.cohorts;

import avt.document.Узел;
import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Бисекция;
import avt.world.Влияние;
import avt.world.Механика;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.Обзор;
import avt.world.СНуждами;
import avt.world.СПределами;
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mechanic of populations that age in batches. */
final class Когорты implements Механика<Население>, СНуждами, СПределами {
  /** One of the values that it offers to formulas. */
  @FunctionalInterface
  interface Значение {
    Дробь найти(Население население, Обзор мир);
  }

  private static final int ПРЕДЕЛ_КРУГОВ = 20_000;

  final ПравилаКогорт правила;
  final МетаданныеКогорт метаданные;
  private final Map<Переменная, Значение> значения;

  private final Set<Integer> повторяемые;
  private final Влияние влияние;

  /**
   * What it must not miss a change of: all that its formulas read, and the kinds' own quantities.
   */
  private final Set<Переменная> следит = new LinkedHashSet<>();

  Когорты(ПравилаКогорт правила, Map<Переменная, Значение> значения, МетаданныеКогорт метаданные) {
    this.метаданные = метаданные;
    this.правила = правила;
    this.значения = Map.copyOf(значения);
    повторяемые = правила.повторяемые();

    правила.формулы().forEach(формула -> следит.addAll(формула.читает()));
    правила
        .роды()
        .forEach(
            род -> следит.add(new Переменная(Переменная.Вид.ВЕЛИЧИНА, род.величина(), род.имя())));
    влияние = правила.влияние(следит);
  }

  @Override
  public String имя() {
    return "cohorts";
  }

  @Override
  public void отпечатать(Отпечаток отпечаток, Действительность игра) {
    правила.строки().forEach(отпечаток::текст);
    правила.формулы().forEach(отпечаток::определения);
  }

  @Override
  public Население пустая() {
    return new Население(
        BigInteger.ZERO,
        правила.роды().stream().map(Население.Когорта::пустая).toList(),
        ImmutableSortedMap.of(),
        ImmutableSortedMap.of());
  }

  @Override
  public void начать(Черновик мир) {
    сверить(мир);
  }

  @Override
  public Дробь значение(Переменная показатель, Обзор мир) {
    return Objects.requireNonNull(значения.get(показатель)).найти(мир.доля(this), мир);
  }

  @Override
  public void сверить(Черновик мир) {
    // A birth or a step down may itself change a lifespan or a supply, so it goes on until all fit.
    for (int кругов = 0; ; кругов++) {
      Население население = мир.доля(this);
      var кеш = new КешЗначений(мир);
      boolean нужна = Сверка.нужна(правила, население, мир, кеш);
      if (!нужна && КонтрольБюджетов.помещаются(правила, население, кеш)) {
        return;
      }
      var черновик = new ЧерновикКогорт(правила, население, население.возраст(), мир, кеш);
      if (нужна) {
        new Сверка(черновик).провести();
      } else if (!new КонтрольБюджетов(черновик, кеш).соблюсти()) {
        return;
      }
      if (кругов == ПРЕДЕЛ_КРУГОВ) {
        throw new Отказ(правила.бюджеты().get(0).запас().место(), "cohorts.never_fits", кругов);
      }
      мир.заменить(this, черновик.закрыть());
    }
  }

  @Override
  public Map<String, List<String>> перечни() {
    return new ОписьКогорт(правила).перечни();
  }

  @Override
  public Set<String> подписываемые() {
    return new ОписьКогорт(правила).имена();
  }

  @Override
  public List<Ошибка> предупреждения() {
    return new ОписьКогорт(правила).предупреждения();
  }

  @Override
  public Движение движение(Участок участок) {
    Население население = участок.мир().доля(this);
    var кеш = new КешЗначений(участок.мир());
    BigInteger шаг = Доли.из(кеш.точно(правила.скорость()).умножить(участок.работа()));
    return new Движение() {
      @Override
      public @Nullable Дробь длина(@Nullable Дробь неБольше) {
        Дробь длина = участок.движется(следит) ? Дробь.ОДИН : неБольше;
        for (Род род : шаг.signum() == 0 ? List.<Род>of() : правила.роды()) {
          Население.Когорта когорта = население.когорты().get(род.номер());
          if (когорта.число().signum() > 0 && !род.производит().isEmpty()) {
            return Дробь.ОДИН;
          }
          if (!когорта.партии().isEmpty()) {
            Дробь впереди = Дробь.из(когорта.партии().get(0).от().subtract(население.возраст()));
            длина = Бисекция.раньше(длина, впереди.делитьВверх(Дробь.из(шаг)).макс(Дробь.ОДИН));
          }
        }
        return длина;
      }

      @Override
      public void продвинуть(Черновик мир, Дробь тактов) {
        // Nothing happens before the last tick, at whose start this tick's other production is
        // taken in.
        BigInteger начало =
            население.возраст().add(шаг.multiply(тактов.числитель().subtract(BigInteger.ONE)));
        мир.заменить(
            Когорты.this,
            new Население(начало, население.когорты(), население.остатки(), население.встречи()));
        if (правила.роды().stream()
            .anyMatch(
                род ->
                    !мир.величина(род.величина()).equals(участок.мир().величина(род.величина())))) {
          сверить(мир);
        }
        var черновик =
            new ЧерновикКогорт(правила, мир.доля(Когорты.this), начало.add(шаг), мир, кеш);
        new Старение(черновик, повторяемые).провести(шаг);
        мир.заменить(Когорты.this, черновик.закрыть());
        сверить(мир);
      }
    };
  }

  @Override
  public Влияние влияние(Действительность игра) {
    return влияние;
  }

  @Override
  public Нужда нужда(Переменная переменная, Дробь на, Мир мир, Окружение потом) {
    return переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
            && на.знак() > 0
            && влияние.пополняет().contains(переменная.номер())
        ? new ОценкаПотомства(правила, мир, потом, переменная.номер()).поднять(на, мир.доля(this))
        : Нужда.НЕТ;
  }

  @Override
  public Set<Integer> меняет(Set<Integer> бывают) {
    return new ДостижимыеРоды(правила).меняет(бывают);
  }

  @Override
  public Нужда место(int величина, Дробь всего, Окружение потом) {
    int род = правила.род(величина);
    return род == Род.НИКТО || правила.бюджеты().isEmpty()
        ? Нужда.НЕТ
        : new ОценкаБюджетов(правила, потом).для(правила.роды().get(род), всего);
  }

  @Override
  public @Nullable Дробь предел(int величина, Границы границы) {
    int род = правила.род(величина);
    return род == Род.НИКТО
        ? null
        : ОценкаБюджетов.предел(правила, правила.роды().get(род), границы);
  }

  @Override
  public Object сохранить(Население население, Действительность игра) {
    return new ЗаписьНаселения(правила).дерево(население);
  }

  @Override
  public Население загрузить(Узел узел, Действительность игра, Дробь время) {
    return new ЗаписьНаселения(правила).прочитать(узел.карта());
  }
}
