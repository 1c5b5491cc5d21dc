package avt.message;

import java.util.List;
import java.util.stream.Collectors;

/** Refuses bad input, with every mistake that was found. */
public final class Отказ extends RuntimeException {
  private final List<Ошибка> ошибки;

  public Отказ(List<Ошибка> ошибки) {
    this.ошибки = List.copyOf(ошибки);
  }

  public Отказ(Место место, String ключ, Object... аргументы) {
    this(List.of(new Ошибка(место, Сообщение.из(ключ, аргументы))));
  }

  public List<Ошибка> ошибки() {
    return ошибки;
  }

  @Override
  public String getMessage() {
    return ошибки.stream().map(Ошибка::toString).collect(Collectors.joining("\n"));
  }
}
