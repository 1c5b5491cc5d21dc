package avt.model;

import org.jspecify.annotations.Nullable;

/**
 * A compiled production.
 *
 * @param дно the lowest level to which a negative rate takes it
 * @param маска the slots that its rate and its cap read, as bits
 */
public record Приток(int величина, Терм скорость, @Nullable Терм потолок, double дно, long маска) {
  Приток(int величина, Терм скорость, @Nullable Терм потолок, double дно) {
    this(величина, скорость, потолок, дно, скорость.маска | (потолок == null ? 0 : потолок.маска));
  }

  boolean движется() {
    return скорость.движется || (потолок != null && потолок.движется);
  }
}
