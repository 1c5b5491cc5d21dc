package avt.search.proof;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.world.Достижимость;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Words a proof of impossibility: the chain from a condition to the missing thing or the cap. */
public final class ПричинаНевозможности {
  private static final int ЗВЕНЬЕВ = 8;

  private final Действительность игра;
  private final Достижимость пределы;
  private final Set<Переменная> названы = new HashSet<>();

  public ПричинаНевозможности(Действительность игра, Достижимость пределы) {
    this.игра = игра;
    this.пределы = пределы;
  }

  /** Why the target or a milestone can never hold; empty if the ranges do not prove that. */
  public static Optional<Сообщение> найти(Запрос запрос, Достижимость пределы) {
    var условия = new ArrayList<Формула>();
    if (запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее) {
      условия.add(скорее.формула());
    }
    запрос.вехи().forEach(веха -> условия.add(веха.условие()));
    return условия.stream()
        .filter(пределы::невозможно)
        .findFirst()
        .map(new ПричинаНевозможности(запрос.игра(), пределы)::условие);
  }

  /** Why a milestone cannot be met in time, given ranges that hold until then. */
  static Сообщение кСроку(Запрос.Веха веха, Границы пределы) {
    return Сообщение.из(
        "exact.late",
        веха.условие().текст(),
        веха.срок().кратко(),
        виновная(веха.условие(), пределы)
            .map(имя -> предел(имя, пределы))
            .orElseGet(() -> Сообщение.из("exact.ranges")));
  }

  /** A variable that, were it free to grow, might let a condition hold. */
  private static Optional<Переменная> виновная(Формула условие, Границы пределы) {
    var конечные =
        условие.читает().stream().filter(имя -> пределы.границы(имя).до() != null).toList();
    // Frees one more each time, so that of several that all fall short the last is named.
    for (int и = 0; и < конечные.size(); и++) {
      var свободные = конечные.subList(0, и + 1);
      if (!условие
          .оценка(
              имя ->
                  свободные.contains(имя)
                      ? new Отрезок(пределы.границы(имя).от(), null)
                      : пределы.границы(имя))
          .всегдаЛожь()) {
        return Optional.of(конечные.get(и));
      }
    }
    return Optional.empty();
  }

  private static Сообщение предел(Переменная имя, Границы пределы) {
    String запись =
        switch (имя.вид()) {
          case СЧЁТ -> "count(" + имя.имя() + ")";
          case ОЖИДАЕТСЯ -> "pending(" + имя.имя() + ")";
          case ВЕЛИЧИНА, ВРЕМЯ, ПОКАЗАТЕЛЬ -> имя.имя();
        };
    return Сообщение.из(
        "exact.at_most", запись, Objects.requireNonNull(пределы.границы(имя).до()).кратко());
  }

  /** Why a condition that the ranges rule out can never hold. */
  public Сообщение условие(Формула условие) {
    return Сообщение.из(
        "exact.never",
        условие.текст(),
        виновная(условие, пределы)
            .map(this::переменная)
            .orElseGet(() -> Сообщение.из("exact.ranges")));
  }

  /** What keeps a variable, whose range has a top, from passing it. */
  public Сообщение переменная(Переменная имя) {
    if (названы.size() >= ЗВЕНЬЕВ || !названы.add(имя)) {
      return предел(имя, пределы);
    }
    var причины = new ArrayList<Сообщение>();
    if (имя.вид() == Переменная.Вид.СЧЁТ) {
      причины.add(действие(игра.действия().get(имя.номер())));
    } else {
      игра.производства().stream()
          .filter(поток -> поток.величина() == имя.номер())
          .forEach(поток -> причины.add(производство(поток)));
      for (Действие действие : игра.действия()) {
        if (Stream.concat(действие.даёт().stream(), действие.задаёт().stream())
            .anyMatch(сумма -> сумма.величина() == имя.номер())) {
          причины.add(действие(действие));
        }
      }
    }
    return Сообщение.из(
        "exact.because",
        предел(имя, пределы),
        причины.stream()
            .reduce((одна, другая) -> Сообщение.из("exact.and", одна, другая))
            .orElseGet(() -> Сообщение.из("exact.no_source", имя.имя())));
  }

  private Сообщение производство(Производство поток) {
    boolean стоит = поток.скорость().оценка(пределы).неВыше(Отрезок.ЛОЖЬ);
    Формула формула = стоит ? поток.скорость() : поток.потолок().orElse(поток.скорость());
    var причина = Сообщение.из(стоит ? "exact.no_rate" : "exact.cap", формула.текст());
    return формула.читает().stream()
        .filter(имя -> пределы.границы(имя).до() != null)
        .findFirst()
        .map(имя -> Сообщение.из("exact.while", причина, переменная(имя)))
        .orElse(причина);
  }

  /** What limits the orders of an action. */
  public Сообщение действие(Действие действие) {
    if (действие.требует().filter(пределы::невозможно).isPresent()) {
      return Сообщение.из("exact.requires", действие.имя(), условие(действие.требует().get()));
    }
    for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
      Переменная имя = игра.величины().get(сумма.величина()).переменная();
      Отрезок цена = сумма.формула().оценка(пределы);
      if (цена.от() != null && пределы.границы(имя).ниже(цена)) {
        return Сообщение.из(
            "exact.costs", действие.имя(), цена.от().вверх().кратко(), имя.имя(), переменная(имя));
      }
    }
    Дробь раз = пределы.границы(действие.счёт()).до();
    if (раз == null) {
      return Сообщение.из("exact.too_little", действие.имя());
    }
    if (действие
        .лимит()
        .filter(лимит -> лимит.оценка(пределы).ниже(Отрезок.точка(раз.плюс(Дробь.ОДИН))))
        .isPresent()) {
      return Сообщение.из("exact.limit", действие.имя(), раз.кратко());
    }
    var причина = Сообщение.из("exact.runs_out", действие.имя(), раз.кратко());
    return действие.цена().stream()
        .map(сумма -> игра.величины().get(сумма.величина()).переменная())
        .filter(имя -> пределы.границы(имя).до() != null)
        .findFirst()
        .map(имя -> Сообщение.из("exact.while", причина, переменная(имя)))
        .orElse(причина);
  }
}
