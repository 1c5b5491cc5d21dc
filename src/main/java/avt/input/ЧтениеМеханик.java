package avt.input;

import avt.document.Карта;
import avt.formula.Область;
import avt.formula.Переменная;
import avt.formula.Показатель;
import avt.reading.ВидМеханики;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import avt.rules.Дополнение;
import avt.rules.НаборМеханик;
import avt.rules.Часы;
import com.google.common.base.Suppliers;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Has each mechanic that a game uses read its own sections. */
final class ЧтениеМеханик {
  private final List<ВидМеханики.Чтение> чтения = new ArrayList<>();
  private final List<String> ключиДействий = new ArrayList<>();
  private final Область область;

  ЧтениеМеханик(
      List<ВидМеханики> виды,
      Раздел игра,
      List<Карта.Поле> действия,
      ЧтениеФормул формулы,
      СборщикОшибок ошибки) {
    область = формулы.область();
    for (ВидМеханики вид : виды) {
      ключиДействий.addAll(вид.ключиДействий());
      if (вид.ключи().stream().anyMatch(игра::есть)
          || действия.stream().anyMatch(поле -> пользуется(поле, вид))) {
        чтения.add(вид.начать(new КонтекстЧтения(игра, действия, формулы, ошибки, чтения.size())));
      }
    }
  }

  private static boolean пользуется(Карта.Поле действие, ВидМеханики вид) {
    return действие.значение() instanceof Карта карта
        && вид.ключиДействий().stream().anyMatch(карта::есть);
  }

  List<String> ключиДействий() {
    return ключиДействий;
  }

  НаборМеханик прочитать(Часы часы) {
    var дополнения =
        new НаборМеханик(
            чтения.stream().<Дополнение>map(чтение -> чтение.прочитать(часы)).toList(),
            область.показатели());
    List<Показатель> показатели = область.показатели();
    чтения.forEach(чтение -> чтение.проверить(переменная -> ближние(переменная, показатели)));
    return дополнения;
  }

  private Set<Переменная> ближние(Переменная переменная, List<Показатель> показатели) {
    return переменная.вид() == Переменная.Вид.ПОКАЗАТЕЛЬ && !переменная.жребий()
        ? чтения.get(показатели.get(переменная.номер()).механика()).опоры(переменная)
        : Set.of();
  }

  /** The variables that each offered value follows. The result keeps no reader alive. */
  Function<Переменная, Set<Переменная>> опоры() {
    return this.опоры.get();
  }

  private final Supplier<Function<Переменная, Set<Переменная>>> опоры =
      Suppliers.memoize(this::найтиОпоры);

  private Function<Переменная, Set<Переменная>> найтиОпоры() {
    var найденные = new ArrayList<Set<Переменная>>();
    List<Показатель> показатели = область.показатели();
    Traverser<Переменная> обход = Traverser.forGraph(своя -> ближние(своя, показатели));
    for (Показатель показатель : показатели) {
      var переменная =
          new Переменная(Переменная.Вид.ПОКАЗАТЕЛЬ, найденные.size(), показатель.запись());
      найденные.add(
          Streams.stream(обход.breadthFirst(переменная))
              .filter(своя -> своя.вид() != Переменная.Вид.ПОКАЗАТЕЛЬ)
              .collect(Collectors.toUnmodifiableSet()));
    }
    return переменная -> найденные.get(переменная.номер());
  }

  void добавитьДействия(List<Действие> действия) {
    чтения.forEach(чтение -> действия.addAll(чтение.действия(действия.size())));
  }
}
