package dev.badak.runtime.object;

import org.jspecify.annotations.Nullable;

/** What the rest of the runtime needs to know of a proxy, callable or not. */
public interface ProxyObject {
  /** Null once it is revoked. */
  @Nullable JsObject target();

  @Nullable JsObject handler();
}
