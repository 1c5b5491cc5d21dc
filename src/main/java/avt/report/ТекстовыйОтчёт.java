package avt.report;

import avt.report.check.ЗаписьИгры;
import avt.report.check.ТекстОписания;
import avt.report.compare.ТекстИспытаний;
import avt.report.compare.ТекстСравнения;
import avt.report.design.ОтветБаланса;
import avt.report.design.ОтветОтклика;
import avt.report.design.ОтветПодбора;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.report.optimize.ТекстПоиска;
import avt.report.plan.Выборка;
import avt.report.plan.ТекстПлана;
import avt.report.simulate.ОтветСверки;
import avt.report.simulate.ОтчётХроники;
import avt.report.simulate.ТекстПовтора;
import avt.report.simulate.ТекстСимуляции;
import avt.report.sweep.ТекстВарьирования;
import avt.Балансировка;
import avt.Испытания;
import avt.Описание;
import avt.Оптимум;
import avt.Отклик;
import avt.Повтор;
import avt.Подбор;
import avt.Сверка;
import avt.Симуляция;
import avt.Сравнение;
import avt.Чувствительность;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** Results as text for a terminal. */
record ТекстовыйОтчёт(Слова слова, Writer вывод) implements Отчёт {
  @Override
  public void описание(Описание описание) throws IOException {
    вывод.write(new ТекстОписания(описание, слова).написать());
  }

  @Override
  public void игра(Map<String, Object> дерево) throws IOException {
    вывод.write(ЗаписьИгры.текстом(дерево));
  }

  @Override
  public void сравнение(Сравнение сравнение) throws IOException {
    вывод.write(new ТекстСравнения(сравнение, слова).написать());
  }

  @Override
  public void чувствительность(Чувствительность итог) throws IOException {
    вывод.write(new ТекстВарьирования(итог, слова).написать());
    for (String фраза : new ФорматИгры(итог.паспорт(), слова).оЗерне().stream().toList()) {
      вывод.write(new Лист().строка("").абзац(фраза).toString());
    }
  }

  @Override
  public void план(Выборка выборка) throws IOException {
    вывод.write(new ТекстПлана(выборка, слова).написать());
  }

  @Override
  public void симуляция(Симуляция симуляция, boolean целиком) throws IOException {
    вывод.write(new ТекстСимуляции(симуляция, слова).написать(целиком));
    вывод.write(
        new ОтчётХроники(симуляция.хроника(), new ФорматИгры(симуляция.паспорт(), слова))
            .текст(целиком));
  }

  @Override
  public void повтор(Повтор повтор, boolean целиком) throws IOException {
    вывод.write(new ТекстПовтора(повтор, слова).написать(целиком));
    вывод.write(
        new ОтчётХроники(повтор.хроника(), new ФорматИгры(повтор.паспорт(), слова)).текст(целиком));
  }

  @Override
  public void оптимум(Оптимум оптимум, boolean целиком) throws IOException {
    вывод.write(new ТекстПоиска(оптимум, слова, целиком).написать());
  }

  @Override
  public void испытания(Испытания итог) throws IOException {
    вывод.write(new ТекстИспытаний(итог, слова).написать());
  }

  @Override
  public void сверка(Сверка сверка, boolean целиком) throws IOException {
    вывод.write(new ОтветСверки(сверка, слова).написать(целиком));
  }

  @Override
  public void балансировка(Балансировка итог) throws IOException {
    вывод.write(new ОтветБаланса(итог, слова).текст());
  }

  @Override
  public void подбор(Подбор итог) throws IOException {
    вывод.write(new ОтветПодбора(итог, слова).текст());
  }

  @Override
  public void отклик(Отклик итог) throws IOException {
    вывод.write(new ОтветОтклика(итог, слова).текст());
  }
}
