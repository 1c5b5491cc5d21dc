package avt.mechanics.events;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Ошибка;
import avt.model.Компилируемая;
import avt.model.ПостроительТермов;
import avt.model.Правило;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Влияние;
import avt.world.Мир;
import avt.world.Обзор;
import avt.world.ОтложенныеЭффекты;
import avt.world.СВыбором;
import avt.world.СТаймерами;
import avt.world.СоСлучаем;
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
import org.jspecify.annotations.Nullable;

/** The mechanic of events and modifiers. */
final class МеханикаСобытий
    implements СоСлучаем<Календарь>, СВыбором, СТаймерами, Компилируемая, ОтложенныеЭффекты {
  final ПравилаСобытий правила;
  private final boolean случайна;
  private volatile @Nullable Периодичность периодичность;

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
    return new ДвижениеСобытий(this, участок);
  }

  /** It depends on the rest of the game, which is the same in every world. */
  Периодичность периодичность(Мир мир) {
    Периодичность своя = периодичность;
    if (своя == null) {
      своя = Периодичность.из(правила, мир, this);
      периодичность = своя;
    }
    return своя;
  }

  @Override
  public void завершитьТакт(Черновик мир) {
    Дробь срок = мир.доля(this).ближайшийСрок(любое -> true);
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
      состояния.add(
          правила.события().get(и).стоитОфлайн()
              ? состояние.соСроком(состояние.срок().map(срок::плюс))
              : состояние);
    }
    мир.заменить(this, календарь.сСостояниями(состояния));
  }

  @Override
  public void вернуться(Черновик мир) {
    завершитьТакт(мир);
  }

  @Override
  public double частота(Мир мир) {
    return правила.события().stream()
        .filter(Событие::случайно)
        .mapToDouble(событие -> 1 / событие.таймер().orElseThrow().время().значение(мир).примерно())
        .sum();
  }

  @Override
  public void ожидать(Черновик прогноз, @Nullable Дробь неПозже) {
    for (int и = 0; и < правила.события().size(); и++) {
      if (правила.события().get(и).случайно()) {
        // With the first after half an interval, the count by any date is its mean, rounded.
        Дробь половина =
            правила
                .события()
                .get(и)
                .таймер()
                .orElseThrow()
                .время()
                .значение(прогноз)
                .разделить(Дробь.ДВА);
        Дробь срок = прогноз.время().плюс(неПозже == null ? половина : половина.мин(неПозже));
        прогноз.заменить(
            this,
            прогноз
                .доля(this)
                .сСостоянием(
                    и,
                    Календарь.Состояние.ЧИСТЫЙ.соСроком(
                        Optional.of(срок).filter(когда -> когда.больше(прогноз.время())))));
      }
    }
  }

  @Override
  public List<Правило> правила(Мир начало, Optional<Дробь> конец) {
    return new АнализСобытий(this, начало).правила(конец);
  }

  @Override
  public Сборка скомпилировать(List<Правило> значимые, Мир начало, ПостроительТермов термы) {
    return new СкомпилированныеСобытия(this, значимые, начало, термы);
  }

  Optional<Ответ> ответ(Действие действие) {
    return Optional.ofNullable(действие.ответ() ? ответы.get(действие.имя()) : null);
  }

  @Override
  public void заказано(Черновик мир, Действие действие, Дробь задержка) {
    Ответ ответ = ответ(действие).orElse(null);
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
  public void отменить(Черновик мир, Действие действие, Дробь срок) {
    мир.заменить(this, ПравкаОтложенных.отменить(мир.доля(this), действие.номер(), срок));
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
