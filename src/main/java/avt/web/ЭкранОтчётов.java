package avt.web;

import avt.report.compare.СтраницаСравнения;
import avt.report.design.ОтветПодбора;
import avt.report.design.СтраницаБаланса;
import avt.report.kit.page.Страница;
import avt.Аналитика;
import avt.Балансировка;
import avt.Настройки;
import avt.Ориентир;
import avt.Подбор;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The study and the designer's reports: the same sections that {@code --report} writes. */
record ЭкранОтчётов(Обращение обращение) {
  Map<String, Object> сравнить(ФоноваяРабота задание) throws IOException {
    Настройки игрок = обращение.игрок();
    Аналитика итог =
        обращение
            .модель()
            .сНаблюдателем(задание.сОтменой())
            .исследовать(
                обращение.вопрос().введено("horizon").map(игрок::сГоризонтом).orElse(игрок));
    return ответ(
        СтраницаСравнения.из(
            итог, итог.сравнение().сценарии().get(0), обращение.имя(), обращение.слова()),
        обращение.команда("compare").сЧасамиИгрока());
  }

  Map<String, Object> оценитьБаланс(ФоноваяРабота задание) throws IOException {
    Балансировка итог =
        обращение.модель().сНаблюдателем(задание).оценитьБаланс(обращение.поручениеСЦелью());
    return ответ(
        new СтраницаБаланса(итог, обращение.слова()).собрать(),
        обращение.команда("balance").сПоиском());
  }

  Map<String, Object> подобрать(ФоноваяРабота задание) throws IOException {
    Поля вопрос = обращение.вопрос();
    var ориентир =
        new Ориентир(обращение.поручениеСЦелью(), вопрос.текст("vary"), вопрос.текст("target"));
    Подбор итог = обращение.модель().сНаблюдателем(задание).подобрать(List.of(ориентир));
    return ответ(
        new ОтветПодбора(итог, обращение.слова()).страница(),
        обращение.команда("tune").изВопроса("vary", "target").сПоиском());
  }

  private static Map<String, Object> ответ(Страница страница, КоманднаяСтрока команда) {
    return Map.of(
        "html", страница.разделы(), "command", команда.флаг("report", "report").toString());
  }
}
