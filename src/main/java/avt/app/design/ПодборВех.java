package avt.app.design;

import avt.app.optimize.ЛучшийИгрок;
import avt.app.ПараметрыЗагрузки;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.app.СеткаЗначений;
import avt.input.ЧтениеОси;
import avt.message.Отказ;
import avt.Ось;
import avt.Подбор;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Tunes several values, each for its own milestone, in order. A later value may move an earlier
 * milestone, so each is measured again under the final values, and tuned again if it has moved.
 */
public final class ПодборВех {
  private static final int ПРОХОДОВ = 6;

  /** One thing to tune, as it was written. */
  public record Запись(ПараметрыПоиска поручение, String диапазон, String цель) {}

  private final Партия партия;
  private final ЛимитВремени лимит;
  private final List<ПодборЗначения.Задача> задачи;
  private final Map<String, String> значения = new LinkedHashMap<>();

  /** For each milestone, its last tuning of the whole range, and its last measurement. */
  private final List<ПодборЗначения> полные = new ArrayList<>();

  private final List<ПодборЗначения> последние = new ArrayList<>();

  /** The first request's time limit is for them all. */
  public ПодборВех(Партия партия, List<Запись> записи) {
    if (записи.isEmpty()) {
      throw new Отказ(ЧтениеОси.ФЛАГ, "tune.counts", 0, 0, 0);
    }
    this.партия = партия;
    лимит = new ЛимитВремени(записи.get(0).поручение.лимит(), партия.надзор());
    задачи = записи.stream().map(this::задача).toList();
    var имена = new HashSet<String>();
    for (var задача : задачи) {
      if (!имена.add(задача.имя())) {
        throw new Отказ(ЧтениеОси.ФЛАГ, "sweep.twice", задача.имя());
      }
    }
  }

  private ПодборЗначения.Задача задача(Запись запись) {
    ЧтениеОси.Диапазон диапазон = ЧтениеОси.диапазон(запись.диапазон);
    boolean целое = партия.паспорт().величины().contains(диапазон.имя());
    var шкала =
        new ШкалаПодбора(
            диапазон.от(),
            диапазон.до(),
            диапазон.шаг().or(() -> Optional.of(BigDecimal.ONE).filter(шаг -> целое)));
    var концы =
        new TreeSet<>(
            List.of(
                шкала.от(),
                шкала.до(),
                шкала.до().min(шкала.от().add(шкала.шаг().orElse(BigDecimal.ZERO)))));
    // The grid refuses a name or a value that the game does not take.
    new СеткаЗначений(партия, List.of(new Ось(диапазон.имя(), List.copyOf(концы))));
    return new ПодборЗначения.Задача(
        диапазон.имя(),
        шкала,
        запись.поручение,
        ЛучшийИгрок.из(партия, запись.поручение).вопрос(),
        запись.поручение.наВремя()
            ? партия.вПериодах(запись.цель, "--target")
            : партия.формула(запись.цель, "--target").значение(партия.начало()));
  }

  public Подбор провести() {
    int всего = задачи.size();
    for (var задача : задачи) {
      var подбор = новый(задача);
      подбор.провести(
          всего == 1 ? 1 : 1.0 / (всего + 1 - полные.size()),
          ЛучшийИгрок.из(партия, задача.поручение()).данные());
      полные.add(подбор);
      последние.add(подбор);
      запомнить(задача, подбор);
    }
    // The last pass changes no value, so every result is one of the final values.
    boolean последний = false;
    for (int проход = 1; !последний; проход++) {
      последний =
          проход == ПРОХОДОВ
              || IntStream.range(0, всего).noneMatch(this::устарела)
              || лимит.вышел();
      for (int и = 0; и < всего; и++) {
        if (устарела(и)) {
          повторить(и, !последний);
        }
      }
    }
    return new Подбор(
        партия.паспорт(),
        Streams.zip(последние.stream(), полные.stream(), ПодборЗначения::веха).toList(),
        лимит.остановка());
  }

  private boolean устарела(int номер) {
    ПодборЗначения подбор = последние.get(номер);
    return подбор.ближайшее().isPresent() && !подбор.загрузка().equals(загрузка(задачи.get(номер)));
  }

  private void повторить(int номер, boolean подбирать) {
    var задача = задачи.get(номер);
    ПодборЗначения прежний = последние.get(номер);
    ПодборЗначения подбор = новый(задача);
    последние.set(номер, подбор);
    if (!подбор.проверить(прежний, 0.2 / задачи.size()) && подбирать && !лимит.вышел()) {
      подбор.провести(0.7 / задачи.size(), прежний.планы());
      полные.set(номер, подбор);
    }
    запомнить(задача, подбор);
  }

  private void запомнить(ПодборЗначения.Задача задача, ПодборЗначения подбор) {
    подбор.ближайшее().ifPresent(значение -> значения.put(задача.имя(), значение.toPlainString()));
  }

  private ПодборЗначения новый(ПодборЗначения.Задача задача) {
    return new ПодборЗначения(задача, загрузка(задача), лимит);
  }

  private ПараметрыЗагрузки загрузка(ПодборЗначения.Задача задача) {
    return партия.загрузка().сЗаменами(Maps.filterKeys(значения, имя -> !имя.equals(задача.имя())));
  }
}
