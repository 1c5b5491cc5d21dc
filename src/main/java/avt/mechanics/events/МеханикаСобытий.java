package avt.mechanics.events;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Ошибка;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Бисекция;
import avt.world.Влияние;
import avt.world.Механика;
import avt.world.Обзор;
import avt.world.ОтложенныеЭффекты;
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The mechanic of events and modifiers. */
final class МеханикаСобытий implements Механика<Календарь>, ОтложенныеЭффекты {
  final ПравилаСобытий правила;
  private final boolean случайна;

  /** An option of an event, both by position. */
  record Ответ(int событие, int вариант) {}

  private final Map<String, Ответ> ответы = new HashMap<>();

  МеханикаСобытий(ПравилаСобытий правила) {
    this.правила = правила;
    случайна = правила.случаен();
    for (int и = 0; и < правила.события().size(); и++) {
      Событие событие = правила.события().get(и);
      for (int к = 0; к < событие.варианты().size(); к++) {
        ответы.put(событие.ответ(событие.варианты().get(к)), new Ответ(и, к));
      }
    }
  }

  @Override
  public String имя() {
    return "events";
  }

  @Override
  public void отпечатать(Отпечаток отпечаток, Действительность игра) {
    new ОтпечатокСобытий(правила, отпечаток, игра).записать();
  }

  @Override
  public Map<String, List<String>> перечни() {
    return ImmutableMap.of(
        "events", правила.события().stream().map(его -> его.адрес().имя()).distinct().toList(),
        "modifiers",
            правила.модификаторы().stream().map(его -> его.адрес().имя()).distinct().toList());
  }

  @Override
  public Set<String> подписываемые() {
    return правила.имена();
  }

  @Override
  public List<Ошибка> предупреждения() {
    return НеиспользуемыеПравила.найти(правила);
  }

  @Override
  public Календарь пустая() {
    return new Календарь(
        Collections.nCopies(правила.события().size(), Календарь.Состояние.ЧИСТЫЙ),
        List.of(),
        List.of(),
        List.of());
  }

  @Override
  public void начать(Черновик мир) {
    var розыгрыш = new Розыгрыш(this, мир);
    розыгрыш.завести(событие -> событие.таймер().isPresent());
    розыгрыш.наступившие();
  }

  @Override
  public void перетянуть(Черновик мир) {
    // An exponential wait has no memory, so it can start again from any moment.
    new Розыгрыш(this, мир).завести(Событие::случайно);
  }

  @Override
  public Дробь значение(Переменная показатель, Обзор мир) {
    Календарь календарь = мир.доля(this);
    Модификатор.Вид вид = правила.итоги().get(показатель);
    if (вид == null) {
      return Дробь.из(
          календарь.выборы().stream()
              .filter(
                  выбор ->
                      правила
                          .события()
                          .get(выбор.событие())
                          .выбор()
                          .orElseThrow()
                          .открыт()
                          .equals(показатель))
              .count());
    }
    Дробь сумма = Дробь.НОЛЬ;
    for (Календарь.Экземпляр экземпляр : календарь.экземпляры()) {
      Модификатор модификатор = правила.модификаторы().get(экземпляр.модификатор());
      for (int и = 0; и < модификатор.вклады().size(); и++) {
        if (модификатор.вклады().get(и).итог().equals(показатель)
            && (модификатор.условие().isEmpty() || модификатор.условие().get().верна(мир))) {
          сумма = сумма.плюс(экземпляр.суммы().get(и).умножить(Дробь.из(экземпляр.штук())));
        }
      }
    }
    return вид.итог(сумма);
  }

  @Override
  public Движение движение(Участок участок) {
    Календарь календарь = участок.мир().доля(this);
    return неБольше -> {
      Дробь срок = календарь.ближайшийСрок();
      Дробь длина =
          срок == null ? неБольше : Бисекция.раньше(неБольше, участок.тактовДоСрока(срок));
      for (Календарь.Экземпляр экземпляр : календарь.экземпляры()) {
        Optional<Формула> условие = правила.модификаторы().get(экземпляр.модификатор()).условие();
        длина = условие.isEmpty() ? длина : участок.покаПостоянна(условие.get(), длина);
      }
      return длина;
    };
  }

  @Override
  public void завершитьТакт(Черновик мир) {
    Дробь срок = мир.доля(this).ближайшийСрок();
    if (срок != null && !срок.больше(мир.время())) {
      new Розыгрыш(this, мир).наступившие();
    }
  }

  @Override
  public void уйти(Черновик мир, Дробь срок) {
    Календарь календарь = мир.доля(this);
    var состояния = new ArrayList<Календарь.Состояние>();
    for (int и = 0; и < календарь.состояния().size(); и++) {
      Календарь.Состояние состояние = календарь.состояния().get(и);
      boolean ждёт =
          правила
              .события()
              .get(и)
              .таймер()
              .filter(таймер -> таймер.ритм() != Событие.Ритм.ОДНАЖДЫ)
              .isPresent();
      состояния.add(
          ждёт
              ? new Календарь.Состояние(
                  состояние.срок().map(срок::плюс),
                  состояние.попыток(),
                  состояние.случилось(),
                  состояние.ответов())
              : состояние);
    }
    мир.заменить(this, календарь.сСостояниями(состояния));
  }

  @Override
  public void вернуться(Черновик мир) {
    завершитьТакт(мир);
  }

  @Override
  public boolean копит() {
    return false;
  }

  @Override
  public void заказано(Черновик мир, Действие действие, Дробь задержка) {
    Ответ ответ = действие.ответ() ? ответы.get(действие.имя()) : null;
    if (ответ != null) {
      new Розыгрыш(this, мир).ответить(ответ);
    } else if (действие.номер() < правила.уДействий().size()) {
      new Розыгрыш(this, мир).заказано(действие, задержка);
    }
  }

  @Override
  public void перенести(Черновик мир, Действие действие, UnaryOperator<Дробь> срок) {
    мир.заменить(this, ПравкаОтложенных.перенести(мир.доля(this), действие.номер(), срок));
  }

  @Override
  public List<Развилка> развилки(Обзор мир) {
    var выборы = мир.доля(this).выборы();
    return выборы.isEmpty()
        ? List.of()
        : выборы.stream()
            .map(Календарь.Открытый::событие)
            .distinct()
            .map(правила.события()::get)
            .map(
                событие ->
                    new Развилка(
                        событие.адрес().toString(),
                        событие.варианты().stream()
                            .map(
                                вариант ->
                                    мир.игра().действие(событие.ответ(вариант)).orElseThrow())
                            .toList()))
            .toList();
  }

  @Override
  public Влияние влияние(Действительность игра) {
    return правила.влияние(игра);
  }

  @Override
  public boolean случайна() {
    return случайна;
  }

  @Override
  public Календарь прогноз(Календарь календарь) {
    var состояния = new ArrayList<Календарь.Состояние>();
    for (int и = 0; и < календарь.состояния().size(); и++) {
      состояния.add(
          правила.события().get(и).случайно()
              ? Календарь.Состояние.ЧИСТЫЙ
              : календарь.состояния().get(и));
    }
    return календарь.сСостояниями(состояния);
  }

  @Override
  public Object сохранить(Календарь календарь, Действительность игра) {
    return new ЗаписьКалендаря(правила, игра).дерево(календарь);
  }

  @Override
  public Календарь загрузить(Узел узел, Действительность игра, Дробь время) {
    return new ЧтениеКалендаря(правила, игра, время).прочитать(узел);
  }
}
