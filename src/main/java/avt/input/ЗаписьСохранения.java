package avt.input;

import avt.document.Документ;
import avt.document.Источник;
import avt.document.ПотокДанных;
import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.Снимок;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Writes a world as JSON, in the form that {@link ЧтениеСохранения} reads. */
public final class ЗаписьСохранения {
  private ЗаписьСохранения() {}

  /** The file's text. {@code правила} is the game without a study's own {@code define}s. */
  public static String текст(Мир мир, Действительность правила, Режим режим) {
    String готовый = ПотокДанных.текст(дерево(мир, правила, режим), ЗаписьСохранения::значение);
    if (готовый.getBytes(StandardCharsets.UTF_8).length > ЧтениеСохранения.ПРЕДЕЛ_МЕГАБАЙТ << 20) {
      throw new Отказ(
          Место.целиком("--save"),
          "save.unreadable",
          Сообщение.из("save.too_big", ЧтениеСохранения.ПРЕДЕЛ_МЕГАБАЙТ));
    }
    try {
      Документ.разобрать(new Источник("--save", готовый));
    } catch (Отказ нечитаем) {
      // A save that could not be loaded is worse than none.
      throw new Отказ(
          Место.целиком("--save"), "save.unreadable", нечитаем.ошибки().get(0).причина());
    }
    return готовый;
  }

  private static Object дерево(Мир мир, Действительность игра, Режим режим) {
    Снимок снимок = Снимок.из(мир);
    var поля = new LinkedHashMap<String, Object>();
    поля.put("kind", "save");
    поля.put("format", Дробь.из(ЧтениеСохранения.ФОРМАТ));
    поля.put("time", снимок.время());
    поля.put("state", числа(снимок.величины(), игра::имя, true));
    поля.put("remainders", числа(снимок.остатки(), игра::имя, false));
    поля.put("counts", числа(снимок.счёт(), номер -> игра.действия().get(номер).имя(), false));
    поля.put("under_way", снимок.заказы().stream().map(заказ -> заказ(заказ, игра)).toList());
    Map<String, Object> доли = мир.доли();
    if (!доли.isEmpty()) {
      поля.put("mechanics", доли);
    }
    поля.put("seed", Дробь.из(режим.зерно()));
    режим.началоЧасов().ifPresent(начало -> поля.put("starts_at", начало));
    поля.put("set", режим.определения());
    поля.put("rules", Отпечаток.игры(игра));
    return поля;
  }

  private static Object заказ(Заказ заказ, Действительность игра) {
    var поля = new LinkedHashMap<String, Object>();
    поля.put("action", заказ.действие().имя());
    поля.put("due", заказ.срок());
    поля.put("gain", суммы(заказ.даёт(), игра));
    поля.put("uses", суммы(заказ.занято(), игра));
    заказ
        .покупка()
        .ifPresent(
            покупка -> {
              поля.put("unit", покупка.первая());
              поля.put("units", покупка.единиц());
              поля.put("paid", суммы(покупка.уплачено(), игра));
            });
    return поля;
  }

  private static Object числа(List<Дробь> числа, IntFunction<String> имя, boolean сНулями) {
    var поИменам = new LinkedHashMap<String, Дробь>();
    for (int и = 0; и < числа.size(); и++) {
      if (сНулями || !числа.get(и).ноль()) {
        поИменам.put(имя.apply(и), числа.get(и));
      }
    }
    return поИменам;
  }

  private static Object суммы(Map<Integer, Дробь> суммы, Действительность игра) {
    var поИменам = new LinkedHashMap<String, Дробь>();
    суммы.forEach((величина, сколько) -> поИменам.put(игра.имя(величина), сколько));
    return поИменам;
  }

  /** Only a whole number is written as a number. */
  private static Object значение(Object узел) {
    if (узел instanceof Map<?, ?> || узел instanceof List<?>) {
      return узел;
    }
    return узел instanceof Дробь число && число.целая() ? число.числитель() : узел.toString();
  }
}
