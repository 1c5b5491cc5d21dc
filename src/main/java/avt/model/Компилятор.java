package avt.model;

import static java.util.Objects.requireNonNull;

import avt.formula.Операция;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Compiles terms to one JVM class, a method without branches for each. A part that depends on one
 * level is looked up in its table, and a part that repeats is worked out once. No name or text of
 * the game enters the class.
 */
final class Компилятор {
  private static final String КЛАСС = "avt/model/Формулы";
  private static final String ОСНОВА = Type.getInternalName(Байткод.class);
  private static final String ТЕРМ = Type.getInternalName(Терм.class);
  private static final String ТЕРМЫ = Type.getDescriptor(Терм[].class);

  /** The JIT leaves a long method alone, so a larger term calls its parts. */
  private static final int УЗЛОВ_В_МЕТОДЕ = 400;

  /** Terms past so many nodes in all are interpreted, which keeps the class within its limits. */
  private static final int ПРЕДЕЛ_УЗЛОВ = 16_000;

  /** So few nodes in all are interpreted, as loading a class would take longer than it saves. */
  private static final int МАЛО_УЗЛОВ = 8;

  private static final int ВХОДОВ_В_ГРУППЕ = 64;

  private final ClassWriter класс = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final List<Терм> входы = new ArrayList<>();
  private final List<Терм> внешние = new ArrayList<>();
  private final Map<Терм, Integer> локальные = new HashMap<>();
  private int узлов;

  private Компилятор() {}

  /** Makes some terms fast, in place. */
  static void скомпилировать(Collection<Терм> термы) {
    var компилятор = new Компилятор();
    var учтены = new LinkedHashSet<Терм>();
    термы.forEach(терм -> компилятор.отобрать(терм, учтены));
    if (компилятор.узлов > МАЛО_УЗЛОВ) {
      Байткод код = компилятор.собрать();
      for (int и = 0; и < компилятор.входы.size(); и++) {
        компилятор.входы.get(и).связать(код, и);
      }
    }
  }

  private void отобрать(Терм терм, Collection<Терм> учтены) {
    if (терм.части.length == 0 || !учтены.add(терм) || терм.табулировать()) {
      return;
    }
    if (терм.размер <= УЗЛОВ_В_МЕТОДЕ && узлов + терм.размер <= ПРЕДЕЛ_УЗЛОВ) {
      узлов += терм.размер + 1;
      входы.add(терм);
    }
    // The time at which a moving term changes is found from the values of its parts.
    if (терм.размер > УЗЛОВ_В_МЕТОДЕ || терм.движется) {
      for (Терм часть : терм.части) {
        отобрать(часть, учтены);
      }
    }
  }

  private Байткод собрать() {
    класс.visit(Opcodes.V17, Opcodes.ACC_FINAL, КЛАСС, null, ОСНОВА, null);
    класс.visitField(Opcodes.ACC_FINAL, "термы", ТЕРМЫ, null, null);
    MethodVisitor метод = класс.visitMethod(0, "<init>", "(" + ТЕРМЫ + ")V", null, null);
    метод.visitVarInsn(Opcodes.ALOAD, 0);
    метод.visitMethodInsn(Opcodes.INVOKESPECIAL, ОСНОВА, "<init>", "()V", false);
    метод.visitVarInsn(Opcodes.ALOAD, 0);
    метод.visitVarInsn(Opcodes.ALOAD, 1);
    метод.visitFieldInsn(Opcodes.PUTFIELD, КЛАСС, "термы", ТЕРМЫ);
    метод.visitInsn(Opcodes.RETURN);
    метод.visitMaxs(0, 0);
    for (int и = 0; и < входы.size(); и++) {
      метод = метод("терм" + и);
      локальные.clear();
      записать(метод, входы.get(и));
      метод.visitInsn(Opcodes.DRETURN);
      метод.visitMaxs(0, 0);
    }
    int групп = (входы.size() - 1) / ВХОДОВ_В_ГРУППЕ + 1;
    for (int и = 0; и < групп; и++) {
      int от = и * ВХОДОВ_В_ГРУППЕ;
      int до = Math.min(входы.size(), от + ВХОДОВ_В_ГРУППЕ);
      переключатель(групп == 1 ? "значение" : "группа" + и, 1, от, до, номер -> "терм" + номер);
    }
    if (групп > 1) {
      переключатель("значение", ВХОДОВ_В_ГРУППЕ, 0, групп, номер -> "группа" + номер);
    }
    try {
      return (Байткод)
          MethodHandles.lookup()
              .defineHiddenClass(класс.toByteArray(), true)
              .lookupClass()
              .getDeclaredConstructor(Терм[].class)
              .newInstance((Object) внешние.toArray(new Терм[0]));
    } catch (ReflectiveOperationException сбой) {
      throw new LinkageError("compiled formulas did not load", сбой);
    }
  }

  private MethodVisitor метод(String имя) {
    return класс.visitMethod(0, имя, "(I[D)D", null, null);
  }

  private void переключатель(String имя, int делитель, int от, int до, IntFunction<String> куда) {
    MethodVisitor метод = метод(имя);
    var метки = new Label[до - от];
    for (int и = 0; и < метки.length; и++) {
      метки[и] = new Label();
    }
    метод.visitVarInsn(Opcodes.ILOAD, 1);
    метод.visitLdcInsn(делитель);
    метод.visitInsn(Opcodes.IDIV);
    метод.visitTableSwitchInsn(от, до - 1, метки[0], метки);
    for (int и = 0; и < метки.length; и++) {
      метод.visitLabel(метки[и]);
      метод.visitVarInsn(Opcodes.ALOAD, 0);
      метод.visitVarInsn(Opcodes.ILOAD, 1);
      метод.visitVarInsn(Opcodes.ALOAD, 2);
      метод.visitMethodInsn(Opcodes.INVOKEVIRTUAL, КЛАСС, куда.apply(от + и), "(I[D)D", false);
      метод.visitInsn(Opcodes.DRETURN);
    }
    метод.visitMaxs(0, 0);
  }

  private void записать(MethodVisitor метод, Терм терм) {
    if (терм.вид == Терм.Вид.ЧИСЛО) {
      метод.visitLdcInsn(терм.число);
    } else if (терм.вид == Терм.Вид.ЯЧЕЙКА) {
      ячейка(метод, терм);
    } else if (локальные.containsKey(терм)) {
      метод.visitVarInsn(Opcodes.DLOAD, requireNonNull(локальные.get(терм)));
    } else {
      составной(метод, терм);
      int локальная = 3 + 2 * локальные.size();
      локальные.put(терм, локальная);
      метод.visitInsn(Opcodes.DUP2);
      метод.visitVarInsn(Opcodes.DSTORE, локальная);
    }
  }

  private void составной(MethodVisitor метод, Терм терм) {
    if (терм.табулировать()) {
      внешний(метод, терм);
      метод.visitVarInsn(Opcodes.ALOAD, 2);
      ячейка(метод, терм);
      метод.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ТЕРМ, "поУровню", "([DD)D", false);
    } else if (терм.вид == Терм.Вид.ТАБЛИЦА) {
      внешний(метод, терм);
      записать(метод, терм.части[0]);
      метод.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ТЕРМ, "строка", "(D)D", false);
    } else {
      for (Терм часть : терм.части) {
        записать(метод, часть);
      }
      операция(метод, терм.операция, "(" + "D".repeat(терм.части.length) + ")D");
    }
  }

  private static void ячейка(MethodVisitor метод, Терм терм) {
    метод.visitVarInsn(Opcodes.ALOAD, 2);
    метод.visitLdcInsn(терм.ячейки[0]);
    метод.visitInsn(Opcodes.DALOAD);
  }

  private void внешний(MethodVisitor метод, Терм терм) {
    метод.visitVarInsn(Opcodes.ALOAD, 0);
    метод.visitFieldInsn(Opcodes.GETFIELD, КЛАСС, "термы", ТЕРМЫ);
    метод.visitLdcInsn(внешние.size());
    метод.visitInsn(Opcodes.AALOAD);
    внешние.add(терм);
  }

  private static void операция(MethodVisitor метод, Операция операция, String тип) {
    switch (операция) {
      case ПЛЮС -> метод.visitInsn(Opcodes.DADD);
      case МИНУС -> метод.visitInsn(Opcodes.DSUB);
      case УМНОЖИТЬ -> метод.visitInsn(Opcodes.DMUL);
      case МИН, МАКС, ЭКСПОНЕНТА, КВАДРАТНЫЙ_КОРЕНЬ ->
          метод.visitMethodInsn(
              Opcodes.INVOKESTATIC, "java/lang/Math", операция.запись(), тип, false);
      default ->
          метод.visitMethodInsn(
              Opcodes.INVOKESTATIC,
              Type.getInternalName(Арифметика.class),
              имя(операция),
              тип,
              false);
    }
  }

  /** {@code НЕ_МЕНЬШЕ} is the method {@code неМеньше}. */
  private static String имя(Операция операция) {
    String имя = операция.name().toLowerCase(Locale.ROOT);
    int стык = имя.indexOf('_');
    return стык < 0
        ? имя
        : имя.substring(0, стык) + операция.name().charAt(стык + 1) + имя.substring(стык + 2);
  }
}
