package dev.badak.node.crypto;

import dev.badak.runtime.object.JsObject;

/** Carries a Java object, such as a key or a cipher in progress, where JavaScript must keep one. */
final class Handle extends JsObject {
  private final Object content;

  Handle(Object content) {
    super((JsObject) null);
    this.content = content;
  }

  static <T> T open(Object handle, Class<T> type) {
    return type.cast(((Handle) handle).content);
  }
}
