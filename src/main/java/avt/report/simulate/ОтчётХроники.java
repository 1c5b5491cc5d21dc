package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.Баланс;
import avt.Хроника;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What {@code simulate} and {@code replay} share: each mechanic's part, the ledger and the digest.
 */
public record ОтчётХроники(Хроника хроника, ФорматИгры формат) {
  /** The ledger's lines, as JSON names them. */
  private static final String СТАТЬИ = "start produced gained spent lost held";

  static final String СТОЛБЦЫ = "quantity " + СТАТЬИ + " end";

  /** The lines, and then what they leave. */
  static List<BigInteger> сОстатком(Баланс баланс) {
    return List.of(
        баланс.начало(),
        баланс.произведено(),
        баланс.получено(),
        баланс.потрачено(),
        баланс.потеряно(),
        баланс.занято(),
        баланс.остаток());
  }

  public void данные(ПотокДанных поток) throws IOException {
    for (ОтчётМеханики механика : ОтчётМеханики.все(хроника, формат)) {
      механика.данные(поток);
    }
    поток.поле("ledger", Maps.transformValues(хроника.баланс(), ОтчётХроники::поИменам));
    поток.поле("digest", хроника.хеш());
  }

  private static Map<String, BigInteger> поИменам(Баланс баланс) {
    var поля = new LinkedHashMap<String, BigInteger>();
    for (String имя : Splitter.on(' ').split(СТАТЬИ)) {
      поля.put(имя, сОстатком(баланс).get(поля.size()));
    }
    return поля;
  }

  /** Writes the parts that come before the quantities. */
  void вступление(Лист лист, boolean целиком) {
    части(true).forEach(механика -> механика.текст(лист, целиком));
  }

  List<ОтчётМеханики> части(boolean впереди) {
    return ОтчётМеханики.все(хроника, формат).stream()
        .filter(механика -> механика.впереди() == впереди)
        .toList();
  }

  /** Without the quantities that a mechanic shows itself. */
  <Т> Map<String, Т> прочие(Map<String, Т> поВеличинам) {
    Set<String> показанные = показанные();
    return Maps.filterKeys(поВеличинам, имя -> !показанные.contains(имя));
  }

  private Set<String> показанные() {
    return части(true).stream()
        .flatMap(механика -> механика.величины().stream())
        .collect(Collectors.toSet());
  }

  public String текст(boolean целиком) {
    var лист = new Лист();
    части(false).forEach(механика -> механика.текст(лист, целиком));
    if (целиком || показанные().isEmpty()) {
      баланс().на(лист);
    } else {
      лист.пропуск().абзац(формат.слова().текст("census.all"));
    }
    return "\n" + лист.пропуск().строка(формат.слова().текст("ledger.digest", хроника.хеш()));
  }

  ТаблицаОтчёта баланс() {
    Слова слова = формат.слова();
    var строки = new ArrayList<List<String>>();
    хроника
        .баланс()
        .forEach(
            (имя, баланс) -> {
              var строка = new ArrayList<>(List.of(формат.надпись(имя)));
              сОстатком(баланс).forEach(число -> строка.add(слова.число(число)));

              строки.add(строка);
            });
    return ТаблицаОтчёта.из(слова, "ledger.title", "<>>>>>>>", СТОЛБЦЫ, строки);
  }
}
