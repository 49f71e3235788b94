package dev.badak.node.crypto;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.context.Background;
import dev.badak.node.crypto.failure.CryptoFailure;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs work that touches no JavaScript object, and turns its result or failure into one. Bytes
 * become a Buffer, a list an array, a map an object, null undefined, and the rest a {@link Handle}.
 */
final class Jobs {
  private Jobs() {}

  static Object now(Realm realm, Supplier<@Nullable Object> work) {
    return toValue(realm, outcomeOf(work));
  }

  /** On the pool, if there is a callback. */
  static Object run(Realm realm, Object callback, Supplier<@Nullable Object> work) {
    return Background.run(
        realm, callback, () -> outcomeOf(work), outcome -> toValue(realm, outcome));
  }

  private static Object outcomeOf(Supplier<@Nullable Object> work) {
    try {
      Object result = work.get();
      return result == null ? UNDEFINED : result;
    } catch (RuntimeException | OutOfMemoryError failure) {
      return CryptoFailure.of(failure);
    }
  }

  private static Object toValue(Realm realm, Object outcome) {
    if (outcome instanceof byte[] bytes) {
      return Buffers.of(realm).wrap(bytes);
    } else if (outcome instanceof CryptoFailure failure) {
      throw failure.toJs();
    } else if (outcome instanceof List<?> list) {
      return JsArray.copyOf(realm, list.stream().map(item -> toValue(realm, item)).toList());
    } else if (outcome instanceof Map<?, ?> map) {
      JsObject object = realm.newObject();
      map.forEach((key, value) -> object.put(key, toValue(realm, value)));
      return object;
    }
    boolean isValue =
        outcome == UNDEFINED
            || outcome instanceof String
            || outcome instanceof Boolean
            || outcome instanceof Integer
            || outcome instanceof BigInteger;
    return isValue ? outcome : new Handle(outcome);
  }
}
