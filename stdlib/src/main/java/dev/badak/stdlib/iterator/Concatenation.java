package dev.badak.stdlib.iterator;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The result of {@code Iterator.concat}. It checks every iterable at once, but opens each late. */
final class Concatenation extends IteratorHelper {
  private record Part(Object iterable, JsFunction method) {}

  private final ArrayDeque<Part> parts = new ArrayDeque<>();
  private @Nullable Iteration current;

  Concatenation(Realm realm, Object[] iterables) {
    super(realm, new OpenIterators());
    for (Object iterable : iterables) {
      JsFunction method =
          iterable instanceof JsObject ? Access.getMethod(realm, iterable, Symbol.ITERATOR) : null;
      if (method == null) {
        throw Errors.typeError(Errors.describe(iterable) + " is not an iterable object");
      }
      parts.add(new Part(iterable, method));
    }
  }

  @Override
  @Nullable Object advance() {
    while (true) {
      if (current == null) {
        Part part = parts.poll();
        if (part == null) {
          return null;
        }
        current = Iteration.from(realm, part.iterable, part.method);
        open.add(current);
      }
      Object value = current.step();
      if (value != null) {
        return value;
      }
      open.remove(current);
      current = null;
    }
  }
}
