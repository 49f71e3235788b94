package dev.badak.embed.platform;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.loop.Timer;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Timers as browsers have them, where each is known by a number. */
final class Timers {
  private final Realm realm;
  private final Platform platform;
  private final Map<Object, Timer> running = new HashMap<>();
  private long lastId;

  Timers(Realm realm, Platform platform) {
    this.realm = realm;
    this.platform = platform;
  }

  JsFunction starter(String name, boolean repeats) {
    return NativeClosure.create(realm, name, 1, (_, arguments) -> start(arguments, repeats));
  }

  JsFunction clearer(String name) {
    return NativeClosure.create(
        realm,
        name,
        1,
        (_, arguments) -> {
          Timer timer = running.remove(Code.arg(arguments, 0));
          if (timer != null) {
            timer.close();
          }
          return UNDEFINED;
        });
  }

  JsFunction queueMicrotask() {
    return NativeClosure.create(
        realm,
        "queueMicrotask",
        1,
        (_, arguments) -> {
          JsFunction callback = JsFunction.cast(Code.arg(arguments, 0));
          realm.agent.enqueueJob(() -> callback.call(UNDEFINED));
          return UNDEFINED;
        });
  }

  private Object start(Object[] arguments, boolean repeats) {
    JsFunction callback = JsFunction.cast(Code.arg(arguments, 0));
    int delay = Math.max(0, Conversions.toInt32(Code.arg(arguments, 1)));
    Object[] passed =
        Arrays.copyOfRange(arguments, Math.min(2, arguments.length), arguments.length);
    Object id = Numbers.box(++lastId);
    Timer timer =
        new Timer(
            platform.loop(),
            () -> {
              if (!repeats) {
                running.remove(id);
              }
              callback.apply(UNDEFINED, passed);
              platform.drain();
            });
    running.put(id, timer);
    timer.start(delay, repeats ? Math.max(1, delay) : 0);
    return id;
  }
}
