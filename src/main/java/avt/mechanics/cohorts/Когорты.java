package avt.mechanics.cohorts;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Бисекция;
import avt.world.Влияние;
import avt.world.Механика;
import avt.world.Обзор;
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mechanic of populations that age in batches. */
final class Когорты implements Механика<Население> {
  /** One of the values that it offers to formulas. */
  @FunctionalInterface
  interface Значение {
    Дробь найти(Население население, Обзор мир);
  }

  private static final int ПРЕДЕЛ_КРУГОВ = 20_000;

  final Устав устав;
  final Вывеска вывеска;
  private final Map<Переменная, Значение> значения;
  private final Set<Integer> повторяемые;

  /**
   * What it must not miss a change of: all that its formulas read, and the kinds' own quantities.
   */
  private final Set<Переменная> следит = new HashSet<>();

  Когорты(Устав устав, Map<Переменная, Значение> значения, Вывеска вывеска) {
    this.вывеска = вывеска;
    this.устав = устав;
    this.значения = Map.copyOf(значения);
    повторяемые = устав.повторяемые();
    устав.формулы().forEach(формула -> следит.addAll(формула.читает()));
    устав
        .роды()
        .forEach(
            род -> следит.add(new Переменная(Переменная.Вид.ВЕЛИЧИНА, род.величина(), род.имя())));
  }

  @Override
  public String имя() {
    return "cohorts";
  }

  @Override
  public void отпечатать(Отпечаток отпечаток, Действительность игра) {
    устав.строки().forEach(отпечаток::текст);
    устав.формулы().forEach(отпечаток::определения);
  }

  @Override
  public Население пустая() {
    return new Население(
        BigInteger.ZERO,
        устав.роды().stream().map(Население.Когорта::пустая).toList(),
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
      var ставки = new Ставки(мир);
      boolean нужна = Сверка.нужна(устав, население, мир, ставки);
      if (!нужна && устав.бюджеты().isEmpty()) {
        return;
      }
      var перепись = new Перепись(устав, население, население.возраст(), мир, ставки);
      if (нужна) {
        new Сверка(перепись).провести();
      } else if (!new Вместимость(перепись, ставки).соблюсти()) {
        return;
      }
      if (кругов == ПРЕДЕЛ_КРУГОВ) {
        throw new Отказ(устав.бюджеты().get(0).запас().место(), "cohorts.never_fits", кругов);
      }
      мир.заменить(this, перепись.закрыть());
    }
  }

  @Override
  public Map<String, List<String>> перечни() {
    return new ОписьКогорт(устав).перечни();
  }

  @Override
  public Set<String> подписываемые() {
    return new ОписьКогорт(устав).имена();
  }

  @Override
  public List<Ошибка> предупреждения() {
    return new ОписьКогорт(устав).предупреждения();
  }

  @Override
  public Движение движение(Участок участок) {
    Население население = участок.мир().доля(this);
    var ставки = new Ставки(участок.мир());
    BigInteger шаг = Доли.из(ставки.точно(устав.скорость()).умножить(участок.такт()));
    return new Движение() {
      @Override
      public @Nullable Дробь длина(@Nullable Дробь неБольше) {
        Дробь длина = участок.движется(следит) ? Дробь.ОДИН : неБольше;
        for (Род род : шаг.signum() == 0 ? List.<Род>of() : устав.роды()) {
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
        if (устав.роды().stream()
            .anyMatch(
                род ->
                    !мир.величина(род.величина()).equals(участок.мир().величина(род.величина())))) {
          сверить(мир);
        }
        var перепись = new Перепись(устав, мир.доля(Когорты.this), начало.add(шаг), мир, ставки);
        new Старение(перепись, повторяемые).провести(шаг);
        мир.заменить(Когорты.this, перепись.закрыть());
        сверить(мир);
      }
    };
  }

  @Override
  public Влияние влияние(Действительность игра) {
    return устав.влияние();
  }

  @Override
  public Object сохранить(Население население, Действительность игра) {
    return new ЗаписьНаселения(устав).дерево(население);
  }

  @Override
  public Население загрузить(Узел узел, Действительность игра, Дробь время) {
    return new ЗаписьНаселения(устав).прочитать(узел.карта());
  }
}
