package avt;

import avt.message.Отказ;
import java.util.List;

/** Bad input, with every mistake that was found in it. */
public final class ОшибкаВвода extends RuntimeException {
  private final List<Замечание> замечания;

  ОшибкаВвода(Отказ отказ) {
    super(отказ.getMessage());
    замечания = отказ.ошибки().stream().map(Замечание::из).toList();
  }

  /** The mistakes, at least one. */
  public List<Замечание> замечания() {
    return замечания;
  }
}
