package dev.badak.node.host;

import dev.badak.runtime.object.JsObject;

/** Lets one part of Node's API reach another by name, whichever language that one is in. */
public interface Parts {
  /**
   * The exports of a built-in module, or of an {@code internal/} or {@code binding/} part, made at
   * first use.
   */
  JsObject get(String name);
}
