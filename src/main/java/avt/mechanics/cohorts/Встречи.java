package avt.mechanics.cohorts;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * One interaction, such as a war or a colony, started by a generation. It moves living members,
 * whether or not their own time has come, and their new batches start at the end of the step.
 */
record Встречи(ЧерновикКогорт черновик, Род зачинщик, Род.Встреча встреча) {
  void провести(BigInteger[] истекшие) {
    BigInteger[] остатки = черновик.остатки(встреча.путь(), истекшие.length);
    var зачинщики = new BigInteger[истекшие.length];
    Arrays.setAll(
        зачинщики,
        и ->
            Доли.целых(
                истекшие[и].multiply(черновик.кеш.доля(встреча.шанс().get(и)).min(Доли.ЕДИНИЦА)),
                остатки,
                и,
                истекшие[и]));
    BigInteger число = Доли.сумма(зачинщики);
    BigInteger[] веса = черновик.кеш.доли(Lists.transform(встреча.развязки(), Род.Развязка::вес));
    if (число.signum() == 0 || Доли.сумма(веса).signum() == 0) {
      return;
    }
    черновик.встречи.merge(встреча.имя(), число, BigInteger::add);
    BigInteger[] поРазвязкам =
        Доли.разделить(число, веса, черновик.остатки(встреча.путь() + ".results", веса.length), 0);
    for (int и = 0; и < веса.length; и++) {
      for (Род.Перенос перенос : встреча.развязки().get(и).переносы()) {
        BigInteger сколько =
            черновик.целых(
                перенос.путь(), поРазвязкам[и].multiply(черновик.кеш.доля(перенос.сколько())));
        if (сколько.signum() > 0) {
          перенести(перенос, сколько, зачинщики);
        }
      }
    }
  }

  private void перенести(Род.Перенос перенос, BigInteger хотят, BigInteger[] зачинщики) {
    var живых = new BigInteger[перенос.откуда().size()];
    Arrays.setAll(живых, и -> черновик.популяции.get(перенос.откуда().get(и)).число);
    BigInteger[] части = Доли.выбрать(хотят.min(Доли.сумма(живых)), живых);
    Популяция куда = черновик.популяция(перенос.куда());
    var переходы = new Переходы(черновик);
    for (int и = 0; и < части.length; и++) {
      Популяция откуда = черновик.популяции.get(перенос.откуда().get(и));
      BigInteger число =
          new КонтрольБюджетов(черновик, черновик.кеш)
              .допустимо(откуда, куда, части[и].min(откуда.число));
      if (число.signum() == 0 || откуда.equals(куда)) {
        continue;
      }
      if (куда == null || откуда.род.черты().isPresent() || куда.род.черты().isEmpty()) {
        переходы.перенестиЖивых(откуда, куда, число);
        continue;
      }
      // What had no traits takes those of the members who started it.
      BigInteger[] стало =
          переходы.смешать(
              Доли.выбрать(число, зачинщики), зачинщик, перенос.смешение(), перенос.путь());
      откуда.очередь.сократить(число);
      переходы.перенести(
          откуда,
          куда,
          new Переходы.Группа(
              new BigInteger[] {число}, черновик.чертыДля(куда, зачинщик.черты(), стало)),
          черновик.сейчас,
          0);
    }
  }
}
