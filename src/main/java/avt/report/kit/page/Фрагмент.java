package avt.report.kit.page;

import avt.document.УправляющиеЗнаки;
import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.reflect.MapObjectHandler;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.Map;

/**
 * A piece of a page. Only a template can make one, and templates escape all text, so fragments are
 * the only values that a template inserts unescaped.
 */
public final class Фрагмент {
  private static final DefaultMustacheFactory ШАБЛОНЫ = шаблоны();
  private final String разметка;

  private Фрагмент(String разметка) {
    this.разметка = разметка;
  }

  private static DefaultMustacheFactory шаблоны() {
    var шаблоны =
        new DefaultMustacheFactory("avt/page") {
          @Override
          public void encode(String текст, Writer вывод) {
            super.encode(УправляющиеЗнаки.показать(текст), вывод);
          }
        };
    шаблоны.setObjectHandler(new MapObjectHandler());
    return шаблоны;
  }

  /** Renders a template from the {@code avt/page} resources with names and values, in pairs. */
  public static Фрагмент из(String шаблон, Object... пары) {
    var вывод = new StringWriter();
    ШАБЛОНЫ.compile(шаблон + ".mustache").execute(вывод, поля(пары));
    return new Фрагмент(вывод.toString());
  }

  /** Names and values, in pairs, for one item of a list in a template. */
  public static Map<String, Object> поля(Object... пары) {
    var поля = new HashMap<String, Object>();
    for (int и = 0; и < пары.length; и += 2) {
      поля.put((String) пары[и], пары[и + 1]);
    }
    return поля;
  }

  @Override
  public String toString() {
    return разметка;
  }
}
