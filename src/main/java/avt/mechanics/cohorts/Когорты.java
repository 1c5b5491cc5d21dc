package avt.mechanics.cohorts;

import avt.document.Узел;
import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Переменная;
import avt.formula.Формула;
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
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
  private final Map<Переменная, List<Формула>> составы;
  private final Set<Integer> повторяемые;
  private final Влияние влияние;

  /**
   * What it must not miss a change of: all that its formulas read, and the kinds' own quantities.
   */
  private final Set<Переменная> следит = new LinkedHashSet<>();

  Когорты(
      Устав устав,
      Map<Переменная, Значение> значения,
      Вывеска вывеска,
      Map<Переменная, List<Формула>> составы) {
    this.составы = Map.copyOf(составы);
    this.вывеска = вывеска;
    this.устав = устав;
    this.значения = Map.copyOf(значения);
    повторяемые = устав.повторяемые();
    влияние = устав.влияние();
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
    return влияние;
  }

  @Override
  public Нужда нужда(Переменная переменная, Дробь на, Мир мир, Окружение потом) {
    return переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
            && на.знак() > 0
            && влияние.пополняет().contains(переменная.номер())
        ? new Приплод(устав, мир, потом, переменная.номер()).поднять(на, мир.доля(this))
        : Нужда.НЕТ;
  }

  @Override
  public Set<Integer> меняет(Действительность игра, Set<Integer> бывают) {
    return new Родословная(устав).меняет(бывают);
  }

  @Override
  public Нужда место(int величина, Дробь всего, Окружение потом) {
    int род = устав.род(величина);
    return род == Род.НИКТО
        ? Нужда.НЕТ
        : new Простор(устав, потом).для(устав.роды().get(род), всего);
  }

  @Override
  public @Nullable Дробь предел(int величина, Границы границы) {
    int род = устав.род(величина);
    return род == Род.НИКТО ? null : Простор.предел(устав, устав.роды().get(род), границы);
  }

  @Override
  public Optional<List<Формула>> слагаемые(Переменная показатель) {
    return Optional.ofNullable(составы.get(показатель));
  }

  @Override
  public Set<Переменная> читает(Действительность игра) {
    return Collections.unmodifiableSet(следит);
  }

  @Override
  public Object сохранить(Население население, Действительность игра) {
    return new ЗаписьНаселения(устав).дерево(население);
  }

  @Override
  public Население загрузить(Узел узел, Действительность игра, Дробь время) {
    return new ЗаписьНаселения(устав).прочитать(узел.карта());
  }

  @Override
  public boolean теснит() {
    return !устав.бюджеты().isEmpty();
  }
}
