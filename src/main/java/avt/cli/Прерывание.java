package avt.cli;

import avt.Наблюдатель;
import avt.Пояснение;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * While it is open, the first Ctrl-C asks the work to stop; a second one ends the program as usual.
 * A shutdown hook would not do, since no file may be begun once the JVM is shutting down.
 *
 * <p>The JDK's only way to catch a signal is {@code sun.misc.Signal}. It is reached by reflection,
 * because javac warns of it and a trimmed runtime may lack it. Without it, Ctrl-C is left alone.
 */
final class Прерывание implements Наблюдатель, AutoCloseable {
  private final Наблюдатель полоса;
  private volatile boolean нажато;
  private @Nullable Object прежний;

  private Прерывание(Наблюдатель полоса) {
    this.полоса = полоса;
  }

  static Прерывание ловить(Наблюдатель полоса) {
    var прерывание = new Прерывание(полоса);
    прерывание.начать();
    return прерывание;
  }

  @Override
  public void сообщить(double доля, Пояснение что) {
    полоса.сообщить(доля, что);
  }

  @Override
  public boolean хватит() {
    return нажато;
  }

  private synchronized void начать() {
    try {
      Class<?> вид = Class.forName("sun.misc.SignalHandler");
      // The JVM calls nothing on a handler but its one method.
      InvocationHandler ответ =
          (кто, метод, аргументы) -> {
            нажато = true;
            close();
            return null;
          };
      прежний =
          назначить(
              Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {вид}, ответ));
    } catch (ReflectiveOperationException недоступно) {
      прежний = null;
    }
  }

  @Override
  public synchronized void close() {
    if (прежний != null) {
      try {
        назначить(прежний);
      } catch (ReflectiveOperationException сбой) {
        throw new IllegalStateException(сбой);
      }
      прежний = null;
    }
  }

  private static Object назначить(Object обработчик) throws ReflectiveOperationException {
    Class<?> сигнал = Class.forName("sun.misc.Signal");
    return сигнал
        .getMethod("handle", сигнал, Class.forName("sun.misc.SignalHandler"))
        .invoke(null, сигнал.getConstructor(String.class).newInstance("INT"), обработчик);
  }
}
