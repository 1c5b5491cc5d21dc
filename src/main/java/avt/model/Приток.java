package avt.model;

import org.jspecify.annotations.Nullable;

/**
 * A compiled production.
 *
 * @param маска the slots that its rate and its cap read, as bits
 */
public record Приток(int величина, Терм скорость, @Nullable Терм потолок, long маска) {
  Приток(int величина, Терм скорость, @Nullable Терм потолок) {
    this(величина, скорость, потолок, скорость.маска | (потолок == null ? 0 : потолок.маска));
  }

  boolean движется() {
    return скорость.движется || (потолок != null && потолок.движется);
  }
}
