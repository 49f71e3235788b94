package dev.badak.embed.api;

import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/** What a script holds for a Java object. Its exported members are on its prototype. */
final class HostObject extends JsObject {
  /** A Java object, compared by identity. */
  record Identity(Object target) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Identity identity && identity.target == target;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(target);
    }
  }

  final Identity identity;

  HostObject(JsObject prototype, Identity identity) {
    super(prototype);
    this.identity = identity;
  }
}
