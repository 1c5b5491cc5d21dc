package avt.rules;

import avt.formula.Дробь;
import avt.formula.Область;
import avt.formula.Определение;
import avt.message.Место;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game: its rules and its start. Quantities and actions are numbered by their list positions.
 *
 * @param надписи display names, by the name that they stand for
 * @param сТемпом the actions that have a {@code speed}
 */
public record Действительность(
    Надпись заголовок,
    Map<String, Надпись> надписи,
    Часы часы,
    List<Величина> величины,
    Map<String, Определение> определения,
    List<Производство> производства,
    List<Действие> действия,
    List<Начатое> начатое,
    НаборМеханик дополнения,
    Optional<Офлайн> офлайн,
    List<Индикатор> индикаторы,
    List<Действие> сТемпом,
    Optional<ПравилоОчереди> очередь) {
  public Действительность {
    надписи = Map.copyOf(надписи);
    величины = List.copyOf(величины);
    определения = Collections.unmodifiableMap(new LinkedHashMap<>(определения));
    производства = List.copyOf(производства);
    действия = List.copyOf(действия);
    начатое = List.copyOf(начатое);
    индикаторы = List.copyOf(индикаторы);
    сТемпом = List.copyOf(сТемпом);
  }

  /** The name of the quantity at a position. */
  public String имя(int величина) {
    return величины.get(величина).имя();
  }

  /** The lowest level of the quantity at a position; empty if its debt is unlimited. */
  public Optional<Дробь> дно(int величина) {
    return Производство.дно(производства, величина);
  }

  public Optional<Действие> действие(String имя) {
    return действия.stream().filter(действие -> действие.имя().equals(имя)).findFirst();
  }

  /** A new scope in which to parse a formula about this game, such as a flag's. */
  public Область область() {
    var область =
        Область.игры(
            величины.stream().map(Величина::имя).toList(),
            действия.stream().map(Действие::имя).toList());
    дополнения
        .показатели()
        .forEach(показатель -> область.предложить(показатель, Место.целиком("")));
    определения.values().forEach(область::принять);
    return область;
  }
}
