package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Сумма;
import avt.world.Журнал;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One tick of ageing: generation after generation until none is due, and then what was produced.
 */
record Старение(Перепись перепись, Set<Integer> повторяемые) {
  private static final int ПРЕДЕЛ_ПОКОЛЕНИЙ = 2_000_000;

  /** {@code шаг} is the age that passes. */
  void провести(BigInteger шаг) {
    перепись.стада.forEach(стадо -> стадо.прожито = стадо.число.multiply(шаг).shiftLeft(1));
    BigInteger конец = перепись.сейчас.до();
    int поколений = 0;
    for (Стадо стадо = первое(); стадо != null; стадо = первое()) {
      if (++поколений > ПРЕДЕЛ_ПОКОЛЕНИЙ) {
        throw new Отказ(
            стадо.род.место(), "cohorts.too_many_generations", стадо.род.имя(), ПРЕДЕЛ_ПОКОЛЕНИЙ);
      }
      // Taking more than a lifespan at once would smear those who try again over the whole step.
      BigInteger предел =
          повторяемые.contains(стадо.род.номер())
              ? конец.min(
                  Objects.requireNonNull(стадо.очередь.первая())
                      .от()
                      .add(перепись.ставки.срок(стадо.род.жизнь().orElseThrow())))
              : конец;
      Очередь.Истекшие истекшие = стадо.очередь.снять(предел);
      if (истекшие.число().signum() > 0) {
        new Поколение(перепись, стадо, истекшие).прожить();
      }
    }
    перепись.огласить();
    перепись.стада.forEach(this::произвести);
  }

  /** The kind whose members are due soonest, if any are due in this step. */
  private @Nullable Стадо первое() {
    Стадо первое = null;
    BigInteger срок = null;
    for (Стадо стадо : перепись.стада) {
      Партия партия = стадо.очередь.первая();
      if (партия != null
          && (срок == null || партия.от().compareTo(срок) < 0)
          && партия.начата(перепись.сейчас.до())) {
        первое = стадо;
        срок = партия.от();
      }
    }
    return первое;
  }

  private void произвести(Стадо стадо) {
    for (Сумма сумма : стадо.прожито.signum() > 0 ? стадо.род.производит() : List.<Сумма>of()) {
      Дробь ставка = перепись.ставки.точно(сумма.формула());
      BigInteger ожидается =
          стадо.прожито.multiply(ставка.числитель()).divide(ставка.знаменатель().shiftLeft(1));
      BigInteger сколько =
          перепись.целых(
              стадо.род.имя() + ".produces." + перепись.мир.игра().имя(сумма.величина()),
              ожидается);
      перепись.мир.изменить(Журнал.Статья.ПРОИЗВЕДЕНО, сумма.величина(), Дробь.из(сколько));
    }
  }
}
