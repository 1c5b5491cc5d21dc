package avt.report.optimize;

import avt.report.kit.ФорматИгры;
import avt.Доработка;
import avt.Оптимум;
import avt.РазницаЗаказов;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a search made of the user's plan: its value, the gain and the orders that changed. */
record ОтветОДоработке(Оптимум оптимум, Доработка доработка, ФорматИгры формат, boolean целиком) {
  /** The most actions that are named for one kind of change. */
  private static final int ПРЕДЕЛ_ИМЁН = 5;

  List<String> абзацы() {
    var абзацы = new ArrayList<String>();
    абзацы.add(доработка.значение().map(this::выигрыш).orElseGet(this::исправление));
    доработка.разница().map(this::перемены).ifPresent(абзацы::add);
    return абзацы;
  }

  private String выигрыш(BigDecimal было) {
    var слова = формат.слова();
    String вид = оптимум.наВремя() ? ".until" : ".maximize";
    String исходный =
        текст(
            "value" + вид,
            текст(доработка.какНаписан() ? "written" : "timed"),
            оптимум.наВремя() ? формат.момент(было) : слова.число(было));
    BigDecimal выигрыш = доработка.выигрыш().orElse(BigDecimal.ZERO);
    if (выигрыш.signum() == 0) {
      return исходный + " " + текст("no_gain");
    }
    String сколько = формат.величина(оптимум.наВремя(), выигрыш);
    if (было.signum() > 0) {
      var процентов = выигрыш.movePointRight(2).divide(было, new MathContext(3));
      сколько = слова.текст("optimize.share", сколько, слова.число(процентов));
    }
    return исходный + " " + текст("gain" + вид, сколько);
  }

  private String исправление() {
    return текст(
        оптимум.значение().isPresent() ? "repaired" : "not_repaired",
        формат.слова().пояснение(доработка.причина().orElseThrow()));
  }

  private String перемены(РазницаЗаказов разница) {
    if (разница.пуста()) {
      return текст("same");
    }
    var части = new ArrayList<String>();
    перечислить(части, "added", разница.добавлены());
    перечислить(части, "removed", разница.убраны());
    перечислить(части, "earlier", разница.раньше());
    перечислить(части, "later", разница.позже());
    return String.join(" ", части);
  }

  private void перечислить(List<String> части, String ключ, Map<String, BigInteger> заказы) {
    if (заказы.isEmpty()) {
      return;
    }
    List<String> названы =
        заказы.entrySet().stream()
            .limit(целиком ? заказы.size() : ПРЕДЕЛ_ИМЁН)
            .map(заказ -> заказ(заказ.getKey(), заказ.getValue()))
            .toList();
    int прочих = заказы.size() - названы.size();
    части.add(текст(ключ, прочих == 0 ? названы : текст("more", названы, прочих)));
  }

  private String заказ(String действие, BigInteger единиц) {
    String имя = формат.надпись(действие);
    return единиц.equals(BigInteger.ONE) ? имя : имя + " × " + формат.слова().число(единиц);
  }

  private String текст(String ключ, Object... аргументы) {
    return формат.слова().текст("from." + ключ, аргументы);
  }
}
