package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import org.jspecify.annotations.Nullable;

/** The methods of {@code Iterator.prototype} that read the iterator at once. */
final class IteratorConsumers {
  private IteratorConsumers() {}

  /** ECMA-262 #sec-iterator.prototype.toarray */
  @Builtin(name = "toArray")
  static Object toArray(Realm realm, Object self) {
    Iteration source = new Iteration(realm, IteratorArguments.receiver(self, "toArray"));
    JsArray result = JsArray.empty(realm);
    for (Object value = source.step(); value != null; value = source.step()) {
      result.append(value);
    }
    return result;
  }

  /** ECMA-262 #sec-iterator.prototype.foreach */
  @Builtin(name = "forEach", length = 1)
  static void forEach(Realm realm, Object self, Object action) {
    Source source = new Source(realm, self, "forEach", action);
    for (Object value = source.step(); value != null; value = source.step()) {
      source.apply(value);
    }
  }

  /** ECMA-262 #sec-iterator.prototype.reduce */
  @Builtin(name = "reduce", length = 1)
  static Object reduce(Realm realm, Object self, Object[] arguments) {
    Source source = new Source(realm, self, "reduce", Code.arg(arguments, 0));
    Object total = arguments.length > 1 ? arguments[1] : source.step();
    if (total == null) {
      throw Errors.typeError("Reduce of a done iterator with no initial value");
    } else if (arguments.length < 2) {
      source.pass();
    }
    for (Object value = source.step(); value != null; value = source.step()) {
      total = source.apply(total, value);
    }
    return total;
  }

  /** ECMA-262 #sec-iterator.prototype.some */
  @Builtin(name = "some", length = 1)
  static boolean some(Realm realm, Object self, Object predicate) {
    return firstGiving(true, new Source(realm, self, "some", predicate)) != null;
  }

  /** ECMA-262 #sec-iterator.prototype.every */
  @Builtin(name = "every", length = 1)
  static boolean every(Realm realm, Object self, Object predicate) {
    return firstGiving(false, new Source(realm, self, "every", predicate)) == null;
  }

  /** ECMA-262 #sec-iterator.prototype.find */
  @Builtin(name = "find", length = 1)
  static Object find(Realm realm, Object self, Object predicate) {
    Object found = firstGiving(true, new Source(realm, self, "find", predicate));
    return found == null ? UNDEFINED : found;
  }

  private static @Nullable Object firstGiving(boolean answer, Source source) {
    Object found = source.nextGiving(answer);
    if (found != null) {
      Iteration.close(source.iteration.iterator());
    }
    return found;
  }

  /** ECMA-262 #sec-iterator.prototype.includes */
  @Builtin(name = "includes", length = 1)
  static boolean includes(Realm realm, Object self, Object wanted, Object skippedElements) {
    JsObject iterator = IteratorArguments.receiver(self, "includes");
    double skipped = IteratorArguments.skipped(iterator, skippedElements);
    Iteration source = new Iteration(realm, iterator);
    for (Object value = source.step(); value != null; value = source.step()) {
      if (skipped > 0) {
        skipped--;
      } else if (Equality.sameValueZero(value, wanted)) {
        Iteration.close(iterator);
        return true;
      }
    }
    return false;
  }
}
