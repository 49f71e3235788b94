package dev.badak.runtime.object;

/** The object form of a boolean, number, BigInt or symbol; {@link StringWrapper} is a string's. */
public class PrimitiveWrapper extends JsObject {
  private final Object value;

  public PrimitiveWrapper(JsObject prototype, Object value) {
    super(prototype);
    this.value = value;
  }

  public final Object value() {
    return value;
  }
}
