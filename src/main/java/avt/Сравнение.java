package avt;

import avt.message.Место;
import avt.message.Отказ;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The truth about a study: which strategy wins, and which hypotheses were right.
 *
 * @param момент the common moment; empty if no scenario is valid
 * @param поГоризонту whether the moment is a horizon that was set, rather than the latest final
 * @param сценарии best first, the invalid ones last
 * @param паузы present if the player only checks in
 * @param память present if a cache file was given
 * @param отставание present if a bound was asked for
 * @param предупреждения what the comparison has shown to be wrong with the study
 * @param советы the {@code using} lines that would make the best scenario's goals much sooner
 */
public record Сравнение(
    Паспорт паспорт,
    List<Мерило> критерии,
    Optional<BigDecimal> момент,
    boolean поГоризонту,
    List<ИтогСценария> сценарии,
    List<ИтогГипотезы> гипотезы,
    Optional<Паузы> паузы,
    Optional<Память> память,
    Optional<Отставание> отставание,
    List<Пояснение> предупреждения,
    List<Пояснение> советы) {
  /** With no warning and no hint. */
  public Сравнение(
      Паспорт паспорт,
      List<Мерило> критерии,
      Optional<BigDecimal> момент,
      boolean поГоризонту,
      List<ИтогСценария> сценарии,
      List<ИтогГипотезы> гипотезы,
      Optional<Паузы> паузы,
      Optional<Память> память,
      Optional<Отставание> отставание) {
    this(
        паспорт,
        критерии,
        момент,
        поГоризонту,
        сценарии,
        гипотезы,
        паузы,
        память,
        отставание,
        List.of(),
        List.of());
  }

  public Сравнение {
    предупреждения = List.copyOf(предупреждения);
    советы = List.copyOf(советы);
    критерии = List.copyOf(критерии);
    сценарии = List.copyOf(сценарии);
    гипотезы = List.copyOf(гипотезы);
  }

  /** The best scenario; empty if none is valid. */
  public Optional<ИтогСценария> победитель() {
    return сценарии.stream().findFirst().filter(ИтогСценария::действителен);
  }

  /**
   * A scenario by its exact name, else by its rank from 1, else by its name in any case and
   * spacing.
   *
   * @throws ОшибкаВвода if there is none
   */
  public ИтогСценария сценарий(String имяИлиМесто) {
    var имена = сценарии.stream().map(ИтогСценария::имя).toList();
    int номер = имена.indexOf(имяИлиМесто);
    for (int и = 0; номер < 0 && и < имена.size(); и++) {
      номер =
          имяИлиМесто.equals(Integer.toString(и + 1))
                  || имена.get(и).replace(" ", "").equalsIgnoreCase(имяИлиМесто.replace(" ", ""))
              ? и
              : -1;
    }
    if (номер < 0) {
      throw new ОшибкаВвода(
          new Отказ(
              Место.целиком("--scenario"),
              "strategy.no_scenario",
              имяИлиМесто,
              имена.size(),
              имена.stream().limit(10).map(имя -> '"' + имя + '"').toList()));
    }
    return сценарии.get(номер);
  }
}
