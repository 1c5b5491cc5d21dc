package avt.report.optimize;

import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.orders.ТекстЗаказов;
import avt.Оптимум;

/** The best plan found: the answer, the trade-off, the steps and the world that they reach. */
public record ТекстПоиска(Оптимум оптимум, Слова слова, boolean целиком) {
  public String написать() {
    var ответ = new ОтветПоиска(оптимум, слова);
    var формат = ответ.формат();
    var лист = формат.лист();
    ответ.абзацы(целиком).forEach(лист::абзац);
    if (!оптимум.парето().isEmpty()) {
      лист.пропуск().строка(ответ.текст("pareto"));
      new Таблица(">>><").строки(ответ.парето()).на(лист);
      лист.абзац("  ", ответ.текст("pareto.about"));
    }
    if (оптимум.значение().isPresent()) {
      var итог = оптимум.итог();
      лист.пропуск().строка(ответ.текст("plan"));
      ТекстЗаказов.написать(лист, формат, оптимум.распорядок(), целиком);
      формат.мир(итог, лист);
    }
    return лист.toString();
  }
}
