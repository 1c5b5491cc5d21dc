package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Производство;
import avt.world.Бисекция;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes a condition true in a bill, by raising what it reads just far enough, or by waiting. */
final class Условия {
  private final Потребности потребности;
  private final Снабжение снабжение;
  private final Решения решения;
  private final @Nullable Действие потребитель;
  private final Смета смета;

  /** Variables that would make a condition true if each rose by this much. */
  private record Подъём(List<Переменная> переменные, Дробь на) {}

  Условия(
      Потребности потребности,
      Снабжение снабжение,
      Решения решения,
      @Nullable Действие потребитель) {
    this.потребности = потребности;
    this.снабжение = снабжение;
    this.решения = решения;
    this.потребитель = потребитель;
    смета = потребности.смета;
  }

  boolean выполнить(Требование требование) {
    Формула условие = требование.формула();
    if (условие.оценка(переменная -> Отрезок.точка(смета.значение(переменная))).всегдаИстина()) {
      return true;
    }
    if (требование instanceof Требование.Все все) {
      return все.части().stream().allMatch(this::выполнить);
    }
    if (требование instanceof Требование.Любое любое) {
      return любой(условие, любое.части(), часть -> часть.формула().читает(), this::выполнить);
    }
    List<Переменная> рычаги =
        условие.читает().stream()
            .filter(
                переменная ->
                    переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                        || переменная.вид() == Переменная.Вид.СЧЁТ)
            .toList();
    var подъёмы = new ArrayList<Подъём>();
    for (Переменная рычаг : рычаги) {
      подъём(условие, List.of(рычаг)).ifPresent(подъёмы::add);
    }
    if (подъёмы.isEmpty() && рычаги.size() > 1) {
      подъём(условие, рычаги).ifPresent(подъёмы::add);
    }
    потребности.причина = Сообщение.из("tactics.nothing_helps");
    return любой(условие, подъёмы, Подъём::переменные, this::поднять)
        || !условие.оценка(this::еслиЖдать).всегдаЛожь();
  }

  /** Tries the way that this plan prefers, then the others. */
  private <Т> boolean любой(
      Формула условие, List<Т> пути, Function<Т, List<Переменная>> через, Predicate<Т> пройти) {
    var очередь = new ArrayList<>(пути);
    if (пути.size() > 1) {
      var ответы =
          пути.stream()
              .map(
                  путь ->
                      Сообщение.из(
                          "tactics.through",
                          условие.текст(),
                          через.apply(путь).stream().map(Переменная::имя).toList()))
              .toList();
      очередь.add(0, очередь.remove(решения.ответ(Вопрос.выбор(условие.текст(), ответы))));
    }
    var отметка = смета.отметка();
    for (Т путь : очередь) {
      if (пройти.test(путь)) {
        return true;
      }
      смета.откатить(отметка);
    }
    return false;
  }

  private Optional<Подъём> подъём(Формула условие, List<Переменная> рычаги) {
    Бисекция.Проба проба =
        (от, до) ->
            !условие
                .оценка(
                    переменная ->
                        Отрезок.точка(смета.значение(переменная))
                            .плюс(рычаги.contains(переменная) ? new Отрезок(от, до) : Отрезок.ЛОЖЬ))
                .всегдаЛожь();
    // The bound keeps a condition that intervals cannot decide from being searched for ever.
    return Optional.ofNullable(Бисекция.первое(Дробь.ОДИН, Дробь.ДВА.степень(2048), проба))
        .filter(на -> проба.возможно(на, на))
        .map(на -> new Подъём(рычаги, на));
  }

  private boolean поднять(Подъём подъём) {
    for (Переменная переменная : подъём.переменные()) {
      int номер = переменная.номер();
      if (переменная.вид() == Переменная.Вид.СЧЁТ) {
        if (!потребности.заказатьРадиСчёта(
            снабжение.игра.действия().get(номер), подъём.на(), потребитель)) {
          return false;
        }
      } else {
        Дробь сколько = смета.свободно(номер).плюс(подъём.на());
        if (!потребности.взять(
            номер, сколько, смета.значение(переменная).плюс(подъём.на()), потребитель)) {
          return false;
        }
        смета.освободить(номер, сколько);
      }
    }
    return true;
  }

  private Отрезок еслиЖдать(Переменная переменная) {
    Дробь сейчас = смета.значение(переменная);
    if (переменная.вид() == Переменная.Вид.ВРЕМЯ) {
      return new Отрезок(сейчас, null);
    }
    Производство производство =
        переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
            ? снабжение.производство(переменная.номер())
            : null;
    int знак = производство == null ? 0 : производство.скорость().значение(смета).знак();
    if (производство == null || знак <= 0) {
      return new Отрезок(знак < 0 ? Дробь.НОЛЬ : сейчас, сейчас);
    }
    return new Отрезок(
        сейчас,
        производство.потолок().map(потолок -> потолок.значение(смета).макс(сейчас)).orElse(null));
  }
}
