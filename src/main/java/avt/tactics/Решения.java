package avt.tactics;

import avt.message.Сообщение;
import avt.rules.Действие;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Answers the forks that come up while one plan is built, and notes which did. Plans that agree on
 * every fork that came up are one plan, so the others need never be built.
 */
final class Решения {
  /** The most bills and steps that one plan may take to work out. */
  static final long ПРЕДЕЛ_РАБОТЫ = 3_000_000;

  /** So many ticks of one node count as one bill. */
  private static final int ШАГОВ_В_РАБОТЕ = 8;

  /** Thrown when a plan has taken more than its share of work. */
  static final class РаботаИсчерпана extends RuntimeException {
    РаботаИсчерпана() {
      super(null, null, false, false);
    }
  }

  private final Map<Вопрос, Integer> заданные;
  private final Map<Вопрос, Integer> принятые = new LinkedHashMap<>();
  final Учёт учёт = new Учёт();

  /** The last thing that a mechanic lacked and no order could supply. */
  @Nullable Сообщение помеха;

  private final Порядок порядок = учёт.порядок;
  private long работа;
  private long шаговМеханик;
  private long предел = ПРЕДЕЛ_РАБОТЫ;

  Решения(Map<Вопрос, Integer> заданные) {
    this.заданные = заданные;
    заданные.forEach(порядок::учесть);
  }

  /** The given answer, or else the first. */
  int ответ(Вопрос вопрос) {
    return принятые.computeIfAbsent(вопрос, новый -> заданные.getOrDefault(новый, 0));
  }

  /** Whether one supplier goes before another; {@code обычно} stands if nothing says otherwise. */
  boolean раньше(Действие одно, Действие другое, boolean обычно) {
    boolean прямо = одно.номер() < другое.номер();
    var вопрос = Вопрос.порядок(прямо ? одно : другое, прямо ? другое : одно);
    if (заданные.containsKey(вопрос)) {
      return (ответ(вопрос) == 0) == прямо;
    }
    if (!порядок.раньше(одно, другое) && !порядок.раньше(другое, одно)) {
      принятые.put(вопрос, обычно == прямо ? 0 : 1);
      порядок.учесть(вопрос, ответ(вопрос));
    }
    return порядок.раньше(одно, другое);
  }

  /** The forks that came up, in that order, with their answers. */
  Map<Вопрос, Integer> принятые() {
    return Collections.unmodifiableMap(принятые);
  }

  /** Lowers this plan's share of work. */
  void ограничить(long доля) {
    предел = Math.min(предел, доля);
  }

  void потратить() {
    if (++работа > предел) {
      throw new РаботаИсчерпана();
    }
  }

  /** Counts the stepping of a mechanic, so that no wait can outlast the plan's share of work. */
  void прошагать(int шагов) {
    for (шаговМеханик += шагов; шаговМеханик >= ШАГОВ_В_РАБОТЕ; шаговМеханик -= ШАГОВ_В_РАБОТЕ) {
      потратить();
    }
  }

  long работа() {
    return работа;
  }
}
