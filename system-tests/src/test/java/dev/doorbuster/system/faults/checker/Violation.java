package dev.doorbuster.system.faults.checker;

/** A violation of a guarantee. {@code evidence} identifies the sale, order or user. */
public record Violation(Guarantee guarantee, String evidence) {
  @Override
  public String toString() {
    return "Guarantee %d (%s): %s".formatted(guarantee.number, guarantee, evidence);
  }
}
