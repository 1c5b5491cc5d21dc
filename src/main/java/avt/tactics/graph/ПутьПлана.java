package avt.tactics.graph;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.moves.ХодЦели;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Ограничения;
import avt.world.План;
import avt.world.Шаг;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A play's way through the graph. Every step is taken in the exact world, whatever a look ahead in
 * doubles said of it.
 */
final class ПутьПлана {
  /** A lot past this was sized in doubles that do not hold every whole number. */
  private static final Дробь НЕТОЧНО = Дробь.из(1L << 53);

  final ХодЭтапа этап;
  private final Перебор перебор;
  private План рёбра;
  private План план;
  private Optional<Формула> нарушено;

  ПутьПлана(Перебор перебор, ТочкаВетвления откуда) {
    this.перебор = перебор;
    этап = new ХодЭтапа(откуда.этап());
    рёбра = откуда.путь();
    план = откуда.план();
    нарушено = мир().ограничения().нарушено(мир());
  }

  /** The standing condition that it has broken. */
  Optional<Формула> нарушено() {
    return нарушено;
  }

  План рёбра() {
    return рёбра;
  }

  План план() {
    return план;
  }

  Мир мир() {
    return рёбра.мир();
  }

  /** Takes a move's steps, for as long as they are legal, or until a choice opens; true if all. */
  boolean пройти(ХодЦели ход, boolean доВыбора) {
    List<Шаг> шаги = ход.шаги();
    List<String> выборы = ОткрытыеВыборы.открытые(мир());
    Predicate<Мир> прежний = мир -> !доВыбора || выборы.equals(ОткрытыеВыборы.открытые(мир));
    for (int и = 0; и < шаги.size(); ) {
      if (этап.окончен() || !прежний.test(мир())) {
        return false;
      }
      if (шаги.get(и) instanceof Шаг.Заказать заказ) {
        if (!заказать(заказ)) {
          return false;
        }
        и++;
        continue;
      }
      Дробь тактов = Дробь.НОЛЬ;
      Мир мир = мир();
      for (; и < шаги.size() && шаги.get(и) instanceof Шаг.Подождать && прежний.test(мир); и++) {
        тактов = тактов.плюс(шаги.get(и).единиц());
        мир = мир.механики().isEmpty() ? мир : мир.после(шаги.get(и)).orElse(мир);
      }
      var шаг = new Шаг.Подождать(тактов);
      Мир куда = мир.механики().isEmpty() ? перебор.граф.после(мир, шаг).orElse(null) : мир;
      if (куда == null || этап.задание.предел().filter(куда.время()::больше).isPresent()) {
        return false;
      }
      шагнуть(шаг, куда);
    }
    return true;
  }

  private boolean заказать(Шаг.Заказать задуманный) {
    Шаг.Заказать заказ = задуманный.единиц().больше(НЕТОЧНО) ? урезать(задуманный) : задуманный;
    Optional<Мир> куда =
        перебор.модель.расписание.позволяет(мир(), заказ)
            ? перебор.граф.после(мир(), заказ).filter(Ограничения::соблюдены)
            : Optional.empty();
    куда.ifPresent(мир -> шагнуть(заказ, мир));
    return куда.isPresent();
  }

  /** Cuts a huge lot down to what can be paid, or to the least that meets a goal. */
  private Шаг.Заказать урезать(Шаг.Заказать заказ) {
    Function<Дробь, Optional<Мир>> после =
        единиц -> мир().после(new Шаг.Заказать(заказ.действие(), единиц));
    Дробь мало =
        Бисекция.последнее(
            Дробь.ОДИН,
            заказ.единиц(),
            единиц ->
                после
                    .apply(единиц)
                    .filter(
                        мир -> этап.ожидаемые().stream().noneMatch(условие -> условие.верна(мир)))
                    .isPresent());
    Дробь ещё = мало.плюс(Дробь.ОДИН).мин(заказ.единиц());
    return new Шаг.Заказать(заказ.действие(), после.apply(ещё).isPresent() ? ещё : мало);
  }

  void шагнуть(Шаг шаг, Мир куда) {
    if (шаг instanceof Шаг.Подождать && нарушено.isEmpty()) {
      нарушено = куда.ограничения().нарушено(мир(), шаг.единиц());
    }
    Мир вершина = перебор.граф.соединить(мир(), шаг, куда);
    рёбра = рёбра.отдельно(шаг, вершина);
    план = план.затем(шаг, вершина);
    этап.отметить(шаг, вершина);
    if (рёбра.длина() % 256 == 0) {
      Вместимость.проверитьКучу(перебор.модель.исследование);
    }
  }
}
