package avt;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class АрхитектураТест {
  /** From the top down. Packages in one row do not know each other. */
  private static final List<List<String>> СЛОИ =
      List.of(
          List.of("avt.cli"),
          List.of("avt.report"),
          List.of("avt"),
          List.of("avt.strategy"),
          List.of(
              "avt.input",
              "avt.mechanics.events",
              "avt.mechanics.cohorts",
              "avt.mechanics.network"),
          List.of("avt.reading"),
          List.of("avt.tactics"),
          List.of("avt.search"),
          List.of("avt.model"),
          List.of("avt.world"),
          List.of("avt.study"),
          List.of("avt.rules"),
          List.of("avt.formula", "avt.document"),
          List.of("avt.message"));

  /** The packages under avt.report and avt.search count as parts of them. */
  private static String пакет(JavaClass класс) {
    return класс.getPackageName().replaceFirst("^(avt\\.(report|search))\\..*", "$1");
  }

  private static int слой(JavaClass класс) {
    return IntStream.range(0, СЛОИ.size())
        .filter(номер -> СЛОИ.get(номер).contains(пакет(класс)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(класс + " is in no layer"));
  }

  @Test
  void пакетЗнаетТолькоНижниеСлоиАКомандыТолькоОткрытые() {
    var классы =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("avt");
    assertThat(классы).isNotEmpty();
    for (JavaClass класс : классы) {
      for (var связь : класс.getDirectDependenciesFromSelf()) {
        var цель = связь.getTargetClass().getBaseComponentType();
        if (цель.getPackageName().startsWith("avt") && !пакет(цель).equals(пакет(класс))) {
          assertThat(слой(цель)).as(связь.getDescription()).isGreaterThan(слой(класс));
          if (класс.getPackageName().equals("avt.cli")) {
            assertThat(пакет(цель)).as(связь.getDescription()).isIn("avt", "avt.report");
          }
        }
      }
    }
  }
}
