package avt.report.orders;

import avt.document.УправляющиеЗнаки;
import avt.report.kit.ФорматИгры;
import avt.Распорядок;
import avt.Распорядок.Строка;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import net.fortuna.ical4j.data.CalendarOutputter;
import net.fortuna.ical4j.model.Calendar;
import net.fortuna.ical4j.model.component.VAlarm;
import net.fortuna.ical4j.model.component.VEvent;
import net.fortuna.ical4j.model.property.Description;
import net.fortuna.ical4j.model.property.DtEnd;
import net.fortuna.ical4j.model.property.DtStamp;
import net.fortuna.ical4j.model.property.DtStart;
import net.fortuna.ical4j.model.property.ProdId;
import net.fortuna.ical4j.model.property.Summary;
import net.fortuna.ical4j.model.property.Uid;
import net.fortuna.ical4j.model.property.immutable.ImmutableAction;
import net.fortuna.ical4j.model.property.immutable.ImmutableVersion;

/**
 * A plan as an iCalendar file: an event with a reminder for each visit, or for each moment with
 * orders. Times have no zone, so a calendar shows them as they are printed.
 */
public record Календарь(ФорматИгры формат, Распорядок распорядок) {
  /** The orders that an event's title names. */
  private static final int В_ЗАГОЛОВКЕ = 3;

  /** Characters in a line: the limit is 75 bytes, and a character takes up to three. */
  private static final int СТРОКА = 24;

  /** The game's clock must have a date. */
  public void написать(Writer вывод) throws IOException {
    var визиты = new LinkedHashMap<BigDecimal, List<Строка>>();
    for (Строка строка : распорядок.строки()) {
      визиты
          .computeIfAbsent(ЧасыПлана.началоВизита(строка), новый -> new ArrayList<>())
          .add(строка);
    }
    var часы = new ЧасыПлана(формат, распорядок.строки());
    var имена = new ФорматЗаказов(формат, распорядок.строки());
    var календарь = new Calendar();
    календарь.add(new ProdId("-//avt//plan//EN"));
    календарь.add(ImmutableVersion.VERSION_2_0);
    визиты.forEach(
        (время, свои) ->
            часы.момент(время)
                .filter(момент -> момент.getYear() <= 9999)
                .ifPresent(момент -> календарь.add(событие(момент, время, свои, часы, имена))));
    // The library closes what it writes to.
    var текст = new StringWriter();
    new CalendarOutputter(false, СТРОКА).output(календарь, текст);
    вывод.write(текст.toString());
  }

  private VEvent событие(
      LocalDateTime момент,
      BigDecimal время,
      List<Строка> свои,
      ЧасыПлана часы,
      ФорматЗаказов имена) {
    String игра = формат.заголовок().orElse("avt");
    String заголовок =
        УправляющиеЗнаки.показать(
            игра
                + ": "
                + свои.stream().limit(В_ЗАГОЛОВКЕ).map(имена::имя).collect(Collectors.joining(", "))
                + (свои.size() > В_ЗАГОЛОВКЕ ? ", …" : ""));
    var напоминание = new VAlarm(Duration.ZERO);
    напоминание.add(ImmutableAction.DISPLAY);
    напоминание.add(new Description(заголовок));
    var событие = new VEvent(false);
    // Both depend only on the plan, so that a second import replaces the first.
    событие.add(
        new Uid(
            UUID.nameUUIDFromBytes(
                    (игра + момент + время.stripTrailingZeros()).getBytes(StandardCharsets.UTF_8))
                .toString()));
    событие.add(new DtStamp(формат.паспорт().начало().orElseThrow().toInstant(ZoneOffset.UTC)));
    событие.add(new DtStart<>(момент));
    событие.add(
        new DtEnd<>(
            Comparators.max(
                момент.plusMinutes(1),
                свои.get(0).визит().flatMap(визит -> часы.момент(визит.конец())).orElse(момент))));
    событие.add(new Summary(заголовок));
    событие.add(
        new Description(
            свои.stream()
                .map(
                    строка ->
                        УправляющиеЗнаки.показать(
                            часы.часы(ЧасыПлана.когда(строка), время)
                                + " "
                                + (строка.изОчереди()
                                    ? формат.слова().текст("orders.queued", имена.имя(строка))
                                    : имена.имя(строка))))
                .collect(Collectors.joining("\n"))));
    событие.add(напоминание);
    return событие;
  }
}
