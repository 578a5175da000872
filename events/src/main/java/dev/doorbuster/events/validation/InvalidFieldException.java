package dev.doorbuster.events.validation;

/** A field failed validation. Over HTTP it becomes a 400 that names the field. */
public final class InvalidFieldException extends IllegalArgumentException {

  private final String field;
  private final String rule;

  public InvalidFieldException(String field, String rule) {
    super(field + " " + rule);
    this.field = field;
    this.rule = rule;
  }

  public String field() {
    return field;
  }

  public String rule() {
    return rule;
  }
}
