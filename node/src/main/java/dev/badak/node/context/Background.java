package dev.badak.node.context;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs a computation that has both a synchronous form and one with a callback. */
public final class Background {
  private Background() {}

  /**
   * Without a callback, returns the value. With one, does the work on the pool and calls back in
   * the caller's context. The work touches no JavaScript object; {@code toValue} may throw.
   */
  public static <T> Object run(
      Realm realm, Object callback, Supplier<T> work, Function<T, Object> toValue) {
    StackRoom.ensureAmple();
    if (!(callback instanceof JsFunction function)) {
      return toValue.apply(work.get());
    }
    Host host = Host.of(realm);
    AsyncContext context = realm.agent.context;
    host.pool()
        .submit(
            work,
            result -> {
              realm.agent.resume(context);
              Object[] arguments;
              try {
                arguments = new Object[] {NULL, toValue.apply(result)};
              } catch (JsException error) {
                arguments = new Object[] {error.value()};
              }
              host.runCallback(function, UNDEFINED, arguments);
            });
    return UNDEFINED;
  }
}
