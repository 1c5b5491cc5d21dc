package avt;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class АрхитектураТест {
  /** From the top down. Packages in one row do not know each other. */
  private static final List<List<String>> СЛОИ =
      List.of(
          List.of("avt.cli"),
          List.of("avt.web"),
          List.of("avt.report"),
          List.of("avt"),
          List.of("avt.app"),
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

  /** The classes of the API that a caller starts from. The use cases never know them. */
  private static final Set<String> ВХОДЫ = Set.of("Модель", "Настройки", "Поручение", "Симуляция");

  /** Results that the use cases hand out, and that call back for a part when it is asked for. */
  private static final Set<String> ЛЕНИВЫЕ_ИТОГИ = Set.of("Сохранение", "Хроника");

  // Not static: the graph takes 100 MB, which the later tests need back.
  private final JavaClasses классы =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("avt");

  private final List<Dependency> связи =
      классы.stream()
          .flatMap(класс -> класс.getDirectDependenciesFromSelf().stream())
          .filter(связь -> цель(связь).getPackageName().startsWith("avt"))
          .toList();

  private static JavaClass цель(Dependency связь) {
    return связь.getTargetClass().getBaseComponentType();
  }

  private static boolean между(Dependency связь, String откуда, String куда) {
    return пакет(связь.getOriginClass()).equals(откуда) && пакет(цель(связь)).equals(куда);
  }

  private static String внешний(JavaClass класс) {
    return класс.getEnclosingClass().map(АрхитектураТест::внешний).orElse(класс.getSimpleName());
  }

  /** The packages under avt.report, app, input, tactics and search count as parts of them. */
  private static String пакет(JavaClass класс) {
    return класс
        .getPackageName()
        .replaceFirst("^(avt\\.(report|app|input|tactics|search))\\..*", "$1");
  }

  private static int слой(JavaClass класс) {
    return IntStream.range(0, СЛОИ.size())
        .filter(номер -> СЛОИ.get(номер).contains(пакет(класс)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(класс + " is in no layer"));
  }

  @Test
  void пакетЗнаетТолькоНижниеСлоиАКомандыТолькоОткрытые() {
    assertThat(связи).isNotEmpty();
    for (Dependency связь : связи) {
      JavaClass класс = связь.getOriginClass();
      JavaClass цель = цель(связь);
      if (!пакет(цель).equals(пакет(класс)) && !между(связь, "avt.app", "avt")) {
        assertThat(слой(цель)).as(связь.getDescription()).isGreaterThan(слой(класс));
        if (Set.of("avt.cli", "avt.web").contains(пакет(класс))) {
          assertThat(пакет(цель)).as(связь.getDescription()).isIn("avt", "avt.report", "avt.web");
        }
      }
    }
  }

  @Test
  void прикладнойСлойЗовутТолькоВходы() {
    assertThat(
            связи.stream()
                .filter(связь -> между(связь, "avt", "avt.app"))
                .map(связь -> внешний(связь.getOriginClass()))
                .distinct())
        .containsExactlyInAnyOrderElementsOf(Sets.union(ВХОДЫ, ЛЕНИВЫЕ_ИТОГИ));
  }

  @Test
  void прикладнойСлойЗнаетТолькоИтоги() {
    assertThat(
            связи.stream()
                .filter(связь -> между(связь, "avt.app", "avt"))
                .map(связь -> внешний(цель(связь)))
                .distinct())
        .contains("Сравнение")
        .doesNotContainAnyElementsOf(ВХОДЫ)
        .doesNotContain("Ориентир");
  }

  @Test
  void вКорнеТолькоОткрытыеКлассыБезВнутреннихТипов() {
    for (JavaClass класс : классы) {
      if (пакет(класс).equals("avt") && !класс.getSimpleName().equals("package-info")) {
        boolean открыт = класс.getModifiers().contains(JavaModifier.PUBLIC);
        assertThat(открыт || класс.isNestedClass()).as(класс.getName()).isTrue();
        for (var член : класс.getMembers()) {
          if (открыт && член.getModifiers().contains(JavaModifier.PUBLIC)) {
            assertThat(член.getAllInvolvedRawTypes())
                .as(член.getFullName())
                .noneMatch(тип -> тип.getPackageName().startsWith("avt."));
          }
        }
      }
    }
  }

  @Test
  void общиеЧастиОтчётовНеЗнаютКоманд() {
    assertThat(
            связи.stream()
                .filter(
                    связь -> связь.getOriginClass().getPackageName().startsWith("avt.report.kit"))
                .filter(связь -> пакет(цель(связь)).equals("avt.report")))
        .isNotEmpty()
        .allMatch(связь -> цель(связь).getPackageName().startsWith("avt.report.kit"));
  }
}
