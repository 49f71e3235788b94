package dev.badak.test262.host;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Undetectable;
import java.util.ArrayList;
import java.util.List;

/** The bindings that the host adds to each realm of one test, and what the test printed. */
public final class Host {
  private final Engine engine;
  private final Cluster cluster;
  private final Tasks tasks;
  private final List<String> printed = new ArrayList<>();

  public Host(Engine engine, Cluster cluster, Tasks tasks) {
    this.tasks = tasks;
    this.engine = engine;
    this.cluster = cluster;
  }

  public List<String> printed() {
    return printed;
  }

  /**
   * Defines {@code print}, {@code $262}, which is made only if the test uses it, and {@code
   * setTimeout}, without which Ecma's harness waits by spinning on microtasks.
   */
  public void install(Realm realm) {
    Hooks.define(
        realm,
        realm.global,
        "setTimeout",
        2,
        arguments -> {
          JsFunction callback = JsFunction.cast(Code.arg(arguments, 0));
          tasks.postAfter(
              Conversions.toNumber(Code.arg(arguments, 1)), () -> callback.call(UNDEFINED));
          return UNDEFINED;
        });
    Hooks.define(
        realm,
        realm.global,
        "print",
        1,
        arguments -> {
          printed.add(Conversions.toText(Code.arg(arguments, 0)));
          return UNDEFINED;
        });
    realm.global.putLazy(
        "$262",
        new LazyValue() {
          @Override
          protected Object create() {
            return hooks(realm);
          }
        },
        Attributes.HIDDEN);
  }

  /** Adds {@code $262.IsHTMLDDA}. It changes how code is built, so only its own tests get it. */
  public void addUndetectable(Realm realm) {
    ((JsObject) realm.global.get("$262")).put("IsHTMLDDA", Undetectable.create(realm));
  }

  private JsObject hooks(Realm realm) {
    JsObject hooks = realm.newObject();
    hooks.put("global", realm.global);
    hooks.put("agent", cluster.controller(realm));
    Hooks.define(
        realm,
        hooks,
        "createRealm",
        0,
        arguments -> {
          Realm other = realm.agent.createRealm();
          install(other);
          return other.global.get("$262");
        });
    Hooks.define(
        realm,
        hooks,
        "evalScript",
        1,
        arguments ->
            engine.evaluateScript(
                realm, new Source("evalScript", Conversions.toText(Code.arg(arguments, 0)))));
    Hooks.define(
        realm,
        hooks,
        "detachArrayBuffer",
        1,
        arguments -> {
          if (!(Code.arg(arguments, 0) instanceof JsArrayBuffer buffer) || buffer.shared != null) {
            throw Errors.typeError("detachArrayBuffer takes an ArrayBuffer");
          }
          buffer.detach();
          return NULL;
        });
    Hooks.define(
        realm,
        hooks,
        "gc",
        0,
        arguments -> {
          System.gc();
          return UNDEFINED;
        });
    return hooks;
  }
}
