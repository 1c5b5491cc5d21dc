package avt.report.design;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ТаблицаОтчёта;
import avt.report.kit.ФорматИгры;
import avt.Балансировка;
import avt.Оптимум;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The balance report, in sentences and tables that its text and its page share. */
public final class ОтветБаланса {
  private final Балансировка итог;
  private final ФорматИгры формат;
  private final ФорматВопроса фразы;

  public ОтветБаланса(Балансировка итог, Слова слова) {
    this.итог = итог;
    формат = new ФорматИгры(итог.паспорт(), слова);
    фразы = new ФорматВопроса(итог.вопрос(), формат);
  }

  public String текст() {
    Лист лист = формат.лист();
    ответ().forEach(лист::абзац);
    действия().на(лист);
    примечания().forEach(примечание -> лист.абзац("  ", примечание));
    простои().на(лист);
    игроки().на(лист);
    лист.пропуск().строка(фразы.текст("balance.exploits") + ":");
    циклы().forEach(цикл -> лист.абзац("  ", цикл));
    return лист.toString();
  }

  List<String> ответ() {
    var абзацы =
        new ArrayList<>(
            List.of(
                фразы.текст(
                    "balance.best",
                    фразы.мера(),
                    фразы.значение(итог.лучший().значение()),
                    фразы.доказано(итог.лучший()))));
    List<String> лишние =
        итог.действия().stream()
            .filter(
                оно ->
                    оно.потеря()
                        .filter(она -> она.нужность() == Балансировка.Нужность.БЕСПОЛЕЗНО)
                        .isPresent())
            .map(Балансировка.Покупка::имя)
            .toList();
    if (!лишние.isEmpty()) {
      абзацы.add(фразы.текст("balance.useless", формат.надписи(лишние)));
    }
    if (!итог.циклы().isEmpty()) {
      абзацы.add(фразы.текст("balance.exploit.found"));
    }
    абзацы.addAll(фразы.оговорки(итог.остановка()));
    return абзацы;
  }

  ТаблицаОтчёта действия() {
    return фразы.таблица(
        фразы.текст("balance.actions"),
        "<>>>>>><",
        "action unlocked affordable bought units loss share verdict",
        итог.лучший().значение().isEmpty()
            ? List.of()
            : итог.действия().stream().map(this::строка).toList());
  }

  private List<String> строка(Балансировка.Покупка оно) {
    return List.of(
        формат.надпись(оно.имя()),
        когда(оно.открыто()),
        когда(оно.поКарману()),
        когда(оно.куплено()),
        формат.слова().число(оно.единиц()),
        оно.потеря().map(она -> фразы.значение(она.величина())).orElse(""),
        оно.потеря().flatMap(Балансировка.Потеря::доля).map(фразы::процент).orElse(""),
        оно.потеря()
            .map(
                она ->
                    фразы.текст("balance.verdict." + ДанныеДизайна.код(она.нужность()))
                        + (она.доказана() ? " *" : ""))
            .orElseGet(() -> фразы.текст("balance.verdict.unknown")));
  }

  private String когда(Optional<BigDecimal> время) {
    return время.map(формат::срок).orElse(ФорматВопроса.НЕТ);
  }

  List<String> примечания() {
    if (итог.лучший().значение().isEmpty() || итог.действия().isEmpty()) {
      return List.of();
    }
    var примечания = new ArrayList<>(List.of(фразы.текст("balance.note.loss")));
    if (итог.действия().stream()
        .anyMatch(оно -> оно.потеря().filter(Балансировка.Потеря::доказана).isEmpty())) {
      примечания.add(
          фразы.текст(
              итог.остановка() == Оптимум.Остановка.ПО_ЧАСАМ
                  ? "balance.note.clock"
                  : "balance.note.unproved"));
    }
    return примечания;
  }

  ТаблицаОтчёта простои() {
    return фразы.таблица(
        фразы.текст("balance.walls"),
        ">>><<",
        "wait from to before waited_for",
        итог.простои().stream()
            .map(
                он ->
                    List.of(
                        формат.срок(он.до().subtract(он.от())),
                        формат.срок(он.от()),
                        формат.срок(он.до()),
                        перед(он),
                        он.чегоЖдали().isEmpty()
                            ? фразы.текст("balance.wall.clock")
                            : формат.надписи(он.чегоЖдали())))
            .toList());
  }

  String перед(Балансировка.Простой простой) {
    return простой.перед().map(формат::надпись).orElseGet(() -> фразы.текст("balance.wall.goal"));
  }

  ТаблицаОтчёта игроки() {
    return фразы.таблица(
        фразы.текст("balance.players"),
        "<>>",
        "player result behind",
        итог.игроки().size() < 2 || итог.лучший().значение().isEmpty()
            ? List.of()
            : итог.игроки().stream()
                .map(
                    он ->
                        List.of(
                            фразы.текст("balance.player." + он.имя()),
                            он.значение()
                                .map(фразы::значение)
                                .orElseGet(() -> фразы.текст("balance.player.failed")),
                            отставание(он)))
                .toList());
  }

  private String отставание(Балансировка.Игрок игрок) {
    BigDecimal лучшее = итог.лучший().значение().orElseThrow();
    return игрок
        .значение()
        .filter(оно -> лучшее.signum() != 0 && оно.compareTo(лучшее) != 0)
        .map(оно -> фразы.процент(оно.subtract(лучшее).divide(лучшее, MathContext.DECIMAL64).abs()))
        .orElse("");
  }

  List<String> циклы() {
    return итог.циклы().isEmpty()
        ? List.of(фразы.текст("balance.exploit.none"))
        : итог.циклы().stream()
            .map(
                цикл ->
                    фразы.текст(
                        цикл.мгновенно() ? "balance.exploit.instant" : "balance.exploit.slow",
                        перечень(цикл.действия()),
                        перечень(цикл.прибыль())))
            .toList();
  }

  private String перечень(Map<String, BigInteger> сколько) {
    return сколько.entrySet().stream()
        .map(оно -> формат.слова().число(оно.getValue()) + " " + формат.надпись(оно.getKey()))
        .collect(Collectors.joining(", "));
  }
}
