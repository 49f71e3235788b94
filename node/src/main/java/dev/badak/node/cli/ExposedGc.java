package dev.badak.node.cli;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;

/** The global function of {@code --expose-gc}. */
final class ExposedGc {
  private ExposedGc() {}

  /** Every collection is a full one. With {@code {execution: 'async'}} it waits for the stack. */
  @Builtin(name = "gc")
  static Object gc(Realm realm, Object self, Object options) {
    if (!(options instanceof JsObject object
        && Equality.strict(object.get("execution"), "async"))) {
      System.gc();
      return UNDEFINED;
    }
    Host host = Host.of(realm);
    JsPromise done = Promises.of(realm).create();
    host.loop()
        .defer(
            () -> {
              System.gc();
              host.enter(() -> done.resolve(UNDEFINED));
            });
    return done;
  }
}
