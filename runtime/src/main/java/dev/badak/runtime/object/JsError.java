package dev.badak.runtime.object;

/** An object made by one of the error constructors. */
public final class JsError extends JsObject {
  public JsError(JsObject prototype) {
    super(prototype);
  }
}
