package avt.world;

import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.rules.Офлайн;
import java.util.Optional;

/**
 * Time with the game closed. Up to the cap, ticks do their usual work but come less often, which
 * scales production and every mechanic alike. After it, only the clock moves.
 *
 * @param оплачено the periods within the cap
 * @param течение the world on return. Its plan is empty, since no step would lead there
 */
public record ВремяОфлайн(Дробь длится, Дробь оплачено, Дробь отдача, Течение течение) {
  private static final Место ФЛАГ = Место.целиком("--offline");

  static Дробь отдача(Офлайн правило, Мир мир) {
    Дробь отдача = правило.отдача().значение(мир);
    if (!Офлайн.годится(отдача)) {
      throw правило.отдача().отказ(Сообщение.из("offline.bad_efficiency", отдача.кратко()), мир);
    }
    return отдача;
  }

  /** Leaves a world for some periods; refuses a game that has no {@code offline}. */
  public static ВремяОфлайн провести(Мир начало, Дробь длится, Надзор надзор) {
    Офлайн правило = начало.игра().офлайн().orElseThrow(() -> new Отказ(ФЛАГ, "offline.absent"));
    Дробь отдача = отдача(правило, начало);
    Дробь оплачено =
        правило
            .предел()
            .map(предел -> Сделка.неотрицательное(предел, начало))
            .orElse(длится)
            .мин(длится);
    Мир мир =
        начало.изменить(
            черновик ->
                начало
                    .механики(СТаймерами.class)
                    .forEach(механика -> механика.уйти(черновик, длится)));
    Optional<Сообщение> остановка = Optional.empty();
    if (!отдача.ноль()) {
      Дробь конецОплаты = начало.время().плюс(оплачено);
      Течение работа = Течение.до(мир, конецОплаты, отдача, ФЛАГ, надзор);
      остановка = работа.остановка();
      мир = работа.план().мир();
      if (остановка.isEmpty()) {
        мир = Участок.частьТакта(мир, конецОплаты.минус(мир.время()).умножить(отдача));
      }
    }
    var возвращение =
        new Черновик(
            мир,
            начало.время().плюс(длится),
            мир.состояние.копияВеличин(),
            мир.состояние.остатки());
    возвращение.доставить();
    начало.механики(СТаймерами.class).forEach(механика -> механика.вернуться(возвращение));
    return new ВремяОфлайн(
        длится, оплачено, отдача, new Течение(План.от(возвращение.мир(null)), остановка));
  }
}
