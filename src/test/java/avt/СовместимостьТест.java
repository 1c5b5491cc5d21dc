package avt;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Holds package {@code avt} to release bd5230b: its API may grow, but not shrink or change.
 *
 * <p>Each run writes today's listing to {@code target/api.txt}. To hold the package to a later
 * release, run this test there and copy that file over {@code src/test/resources/released/api.txt}.
 */
class СовместимостьТест {
  /** Marks a method that an implementation must supply. */
  private static final String ОБЯЗАТЕЛЕН = " must implement ";

  private static final SortedSet<String> СЕГОДНЯ = new TreeSet<>();
  private static List<String> выпуск = List.of();

  @BeforeAll
  static void составитьПеречни() throws IOException {
    new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(место -> место.asURI().toString().matches(".*/avt/[^/]+"))
            .importPackages("avt")
            .stream()
            .map(JavaClass::reflect)
            .filter(СовместимостьТест::виден)
            .forEach(СовместимостьТест::описать);
    Files.write(Path.of("target/api.txt"), СЕГОДНЯ);
    выпуск = Files.readAllLines(Path.of("src/test/resources/released/api.txt"));
  }

  @Test
  void всёВыпущенноеОсталось() {
    assertThat(выпуск).contains("Модель public class");
    assertThat(выпуск.stream().filter(строка -> !СЕГОДНЯ.contains(строка)))
        .as("released, but gone or changed")
        .filteredOn(строка -> !строка.contains(ОБЯЗАТЕЛЕН))
        .isEmpty();
  }

  @Test
  void выпущенныеИнтерфейсыНеТребуютНовыхМетодов() {
    List<String> типы = выпуск.stream().map(строка -> строка.split(" ", 2)[0]).distinct().toList();
    assertThat(СЕГОДНЯ)
        .filteredOn(строка -> строка.contains(ОБЯЗАТЕЛЕН) && типы.contains(строка.split(" ", 2)[0]))
        .isSubsetOf(выпуск);
  }

  private static boolean виден(Class<?> тип) {
    return открыт(тип.getModifiers())
        && (тип.getEnclosingClass() == null || виден(тип.getEnclosingClass()));
  }

  private static boolean открыт(int модификаторы) {
    return Modifier.isPublic(модификаторы) || Modifier.isProtected(модификаторы);
  }

  /** One line for each thing that a caller may rely on. */
  private static void описать(Class<?> тип) {
    внести(тип, " " + доступ(тип.getModifiers()) + (тип.isInterface() ? " interface" : " class"));
    if ((тип.getModifiers() & Modifier.FINAL) == 0 && !тип.isSealed()) {
      внести(тип, " is extensible");
    }
    Stream.concat(
            Stream.ofNullable(тип.getGenericSuperclass()), Stream.of(тип.getGenericInterfaces()))
        .filter(предок -> !предок.equals(Object.class))
        .forEach(предок -> внести(тип, " extends " + предок.getTypeName()));
    for (var поле : тип.getDeclaredFields()) {
      внести(поле, поле.getGenericType().getTypeName() + " " + поле.getName());
    }
    for (var конструктор : тип.getDeclaredConstructors()) {
      внести(конструктор, "new" + параметры(конструктор));
    }
    for (Method метод : тип.getDeclaredMethods()) {
      внести(
          метод,
          метод.getGenericReturnType().getTypeName() + " " + метод.getName() + параметры(метод));
    }
    Arrays.stream(тип.getMethods())
        .filter(метод -> Modifier.isAbstract(метод.getModifiers()))
        .forEach(метод -> внести(тип, ОБЯЗАТЕЛЕН + метод.getName() + параметры(метод)));
  }

  private static void внести(Member член, String подпись) {
    if (открыт(член.getModifiers()) && !член.isSynthetic()) {
      внести(член.getDeclaringClass(), " " + доступ(член.getModifiers()) + " " + подпись);
    }
  }

  private static void внести(Class<?> тип, String свойство) {
    СЕГОДНЯ.add((тип.getName() + свойство).replaceAll("\\b(avt|java\\.(lang|util))\\.", ""));
  }

  private static String доступ(int модификаторы) {
    return Modifier.toString(
        модификаторы & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC));
  }

  private static String параметры(Executable метод) {
    String исключения = перечислить(метод.getGenericExceptionTypes());
    return "(%s)%s"
        .formatted(
            перечислить(метод.getGenericParameterTypes()),
            исключения.isEmpty() ? "" : " throws " + исключения);
  }

  private static String перечислить(Type[] типы) {
    return Arrays.stream(типы).map(Type::getTypeName).collect(joining(", "));
  }
}
