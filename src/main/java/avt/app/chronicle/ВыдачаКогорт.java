package avt.app.chronicle;

import avt.app.Выдача;
import avt.mechanics.cohorts.ОсмотрКогорт;
import avt.ХодКогорт;
import com.google.common.collect.Maps;

/** Turns what the cohorts did into the public record. */
public final class ВыдачаКогорт {
  private ВыдачаКогорт() {}

  public static ХодКогорт из(ОсмотрКогорт осмотр) {
    return new ХодКогорт(
        Выдача.число(осмотр.возраст()),
        осмотр.единица(),
        осмотр.роды().stream()
            .map(
                род ->
                    new ХодКогорт.Род(
                        род.имя(),
                        род.группа(),
                        род.было(),
                        род.число(),
                        род.рождено(),
                        род.разрушено(),
                        род.партий(),
                        род.черты(),
                        род.хозяева()))
            .toList(),
        осмотр.переезды().stream()
            .map(его -> new ХодКогорт.Переезд(его.откуда(), его.куда(), его.гостей()))
            .toList(),
        осмотр.бюджеты().stream()
            .map(
                его ->
                    new ХодКогорт.Бюджет(
                        его.имя(), Выдача.число(его.запас()), Выдача.число(его.занято())))
            .toList(),
        Maps.transformValues(осмотр.суммы(), Выдача::число),
        осмотр.встречи());
  }
}
