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
record Старение(ЧерновикКогорт черновик, Set<Integer> повторяемые) {
  private static final int ПРЕДЕЛ_ПОКОЛЕНИЙ = 2_000_000;

  /** {@code шаг} is the age that passes. */
  void провести(BigInteger шаг) {
    черновик.популяции.forEach(
        популяция -> популяция.прожито = популяция.число.multiply(шаг).shiftLeft(1));
    BigInteger конец = черновик.сейчас.до();
    int поколений = 0;
    for (Популяция популяция = первое(); популяция != null; популяция = первое()) {
      if (++поколений > ПРЕДЕЛ_ПОКОЛЕНИЙ) {
        throw new Отказ(
            популяция.род.место(),
            "cohorts.too_many_generations",
            популяция.род.имя(),
            ПРЕДЕЛ_ПОКОЛЕНИЙ);
      }
      // Taking more than a lifespan at once would smear those who try again over the whole step.
      BigInteger предел =
          повторяемые.contains(популяция.род.номер())
              ? конец.min(
                  Objects.requireNonNull(популяция.очередь.первая())
                      .от()
                      .add(черновик.кеш.срок(популяция.род.жизнь().orElseThrow())))
              : конец;
      ОчередьПартий.Истекшие истекшие = популяция.очередь.снять(предел);
      if (истекшие.число().signum() > 0) {
        new Поколение(черновик, популяция, истекшие).прожить();
      }
    }
    черновик.огласить();
    черновик.популяции.forEach(this::произвести);
  }

  /** The kind whose members are due soonest, if any are due in this step. */
  private @Nullable Популяция первое() {
    Популяция первое = null;
    BigInteger срок = null;
    for (Популяция популяция : черновик.популяции) {
      ПартияОсобей партия = популяция.очередь.первая();
      if (партия != null
          && (срок == null || партия.от().compareTo(срок) < 0)
          && партия.начата(черновик.сейчас.до())) {
        первое = популяция;
        срок = партия.от();
      }
    }
    return первое;
  }

  private void произвести(Популяция популяция) {
    for (Сумма сумма :
        популяция.прожито.signum() > 0 ? популяция.род.производит() : List.<Сумма>of()) {
      Дробь ставка = черновик.кеш.точно(сумма.формула());
      BigInteger ожидается =
          популяция.прожито.multiply(ставка.числитель()).divide(ставка.знаменатель().shiftLeft(1));
      BigInteger сколько =
          черновик.целых(
              популяция.род.имя() + ".produces." + черновик.мир.игра().имя(сумма.величина()),
              ожидается);
      черновик.мир.изменить(Журнал.Статья.ПРОИЗВЕДЕНО, сумма.величина(), Дробь.из(сколько));
    }
  }
}
