package avt.strategy;

import avt.study.Этап;
import avt.tactics.АВТ;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Keeps the tactical cache from deciding anything. A scenario that rests on a tactic reused on the
 * word of the checks is planned afresh if the winner or a verdict rests on it.
 */
record Перепроверка(АВТ авт, Мир начало) {
  /** So many of the best scenarios are retested whatever rests on them: any might overtake. */
  private static final int ЛУЧШИХ = 16;

  /** The scenarios to retest: those that decide a truth, or all that are still in doubt. */
  static List<РеализацияСценария> спорные(Истина истина, boolean все) {
    var стороны = new HashSet<Map.Entry<String, Boolean>>();
    var спорные = new ArrayList<РеализацияСценария>();
    for (int и = 0; и < истина.места().size(); и++) {
      РеализацияСценария реализация = истина.места().get(и).реализация();
      boolean лучшаяНаСтороне = стороны.addAll(реализация.сценарий().выбор().entrySet());
      if ((все || и < ЛУЧШИХ || лучшаяНаСтороне)
          && реализация.этапы().stream().anyMatch(Перепроверка::спорный)) {
        спорные.add(реализация);
      }
    }
    return спорные;
  }

  private static boolean спорный(РезультатЭтапа этап) {
    return этап.источник() == РезультатЭтапа.Источник.ПРОВЕРКИ;
  }

  /** Its doubtful stages are tested, and once a tactic changes, so is every later one. */
  РеализацияСценария провести(РеализацияСценария прежняя) {
    List<Этап> этапы = прежняя.сценарий().этапы();
    var совпадает = new AtomicBoolean(true);
    return РеализацияСценария.поЭтапам(
        прежняя.сценарий(),
        начало,
        (номер, мир) -> {
          if (совпадает.get() && !спорный(прежняя.этапы().get(номер))) {
            return прежняя.этапы().get(номер);
          }
          РезультатЭтапа новый = авт.новаяТактика(этапы, номер, мир);
          совпадает.set(
              совпадает.get()
                  && новый.тактика().isPresent()
                  && новый.шаги().equals(прежняя.этапы().get(номер).шаги()));
          return совпадает.get() ? новый.из(РезультатЭтапа.Источник.ПЕРЕПРОВЕРКА) : новый;
        });
  }
}
