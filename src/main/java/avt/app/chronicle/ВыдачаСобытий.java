package avt.app.chronicle;

import avt.app.Выдача;
import avt.mechanics.events.ОсмотрСобытий;
import avt.world.Журнал;
import avt.ХодСобытий;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns what events did into the public record. */
public final class ВыдачаСобытий {
  private ВыдачаСобытий() {}

  public static ХодСобытий из(ОсмотрСобытий осмотр, List<Журнал.Запись> записи) {
    var события = new ArrayList<ХодСобытий.Событие>();
    var ответы = new ArrayList<ХодСобытий.Ответ>();
    for (Журнал.Запись запись : записи) {
      Optional<String> место = Optional.ofNullable(запись.поля().get("place"));
      if (запись.раздел().equals("events")) {
        события.add(new ХодСобытий.Событие(запись.имя(), место, Выдача.число(запись.время())));
      } else if (запись.раздел().equals("answers")) {
        ответы.add(
            new ХодСобытий.Ответ(
                запись.имя(),
                место,
                Выдача.число(запись.время()),
                Optional.ofNullable(запись.поля().get("option")),
                "deadline".equals(запись.поля().get("by"))));
      }
    }
    return new ХодСобытий(
        события,
        ответы,
        осмотр.наложенные().stream().map(ВыдачаСобытий::модификатор).toList(),
        осмотр.вопросы().stream().map(ВыдачаСобытий::выбор).toList());
  }

  private static ХодСобытий.Модификатор модификатор(ОсмотрСобытий.Наложенный наложенный) {
    return new ХодСобытий.Модификатор(
        наложенный.имя(),
        наложенный.место(),
        наложенный.штук(),
        Maps.transformValues(наложенный.суммы(), Выдача::число),
        наложенный.конец().map(Выдача::число),
        наложенный.действует());
  }

  private static ХодСобытий.Выбор выбор(ОсмотрСобытий.Вопрос вопрос) {
    return new ХодСобытий.Выбор(
        вопрос.событие(),
        вопрос.место(),
        вопрос.варианты(),
        вопрос.срок().map(Выдача::число),
        вопрос.поУмолчанию());
  }
}
