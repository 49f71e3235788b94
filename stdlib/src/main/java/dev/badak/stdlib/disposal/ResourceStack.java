package dev.badak.stdlib.disposal;

import dev.badak.runtime.disposal.Resources;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import org.jspecify.annotations.Nullable;

/** What the two disposable stacks have in common. */
abstract sealed class ResourceStack extends JsObject permits DisposableStack, AsyncDisposableStack {
  /** Null once it is disposed. */
  private @Nullable Resources resources;

  ResourceStack(JsObject prototype, Resources resources) {
    super(prototype);
    this.resources = resources;
  }

  final boolean isDisposed() {
    return resources == null;
  }

  /** The resources of a stack that must not be disposed yet. */
  final Resources pending() {
    if (resources == null) {
      throw Errors.referenceError("Cannot use a stack that is already disposed");
    }
    return resources;
  }

  /** Hands over the resources, which leaves the stack disposed. */
  final Resources take() {
    Resources taken = pending();
    resources = null;
    return taken;
  }
}
