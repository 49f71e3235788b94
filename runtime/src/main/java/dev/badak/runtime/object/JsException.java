package dev.badak.runtime.object;

/** A thrown JavaScript value. It has no Java stack trace, which would cost more than the throw. */
public final class JsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Object value;

  public JsException(Object value) {
    super(null, null, false, false);
    this.value = value;
  }

  public Object value() {
    return value;
  }

  @Override
  public String getMessage() {
    return Errors.describe(value);
  }
}
