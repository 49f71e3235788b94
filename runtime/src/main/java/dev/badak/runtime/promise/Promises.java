package dev.badak.runtime.promise;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * One realm's promise intrinsics. Each use of a promise reads its {@code constructor}, {@code then}
 * or species, and a script may have changed any of them; so those reads are cached, never skipped.
 */
public final class Promises {
  public final Realm realm;
  public final JsFunction constructor;
  final JsFunction then;

  /** The shape of a promise that inherits from {@code Promise.prototype} and has nothing added. */
  private final Shape plain;

  private final CachedProperty inheritedConstructor;
  private final CachedProperty inheritedThen;
  private final CachedProperty species;

  private Promises(Realm realm) {
    JsObject prototype = realm.intrinsic(Intrinsic.PROMISE_PROTOTYPE);
    this.realm = realm;
    this.constructor = realm.function(Intrinsic.PROMISE);
    this.then = realm.function(Intrinsic.PROMISE_THEN);
    this.plain = Shape.root(prototype, JsPromise.class);
    this.inheritedConstructor = new CachedProperty(prototype, "constructor");
    this.inheritedThen = new CachedProperty(prototype, "then");
    this.species = new CachedProperty(constructor, Symbol.SPECIES);
  }

  public static Promises of(Realm realm) {
    Promises known = realm.attachment(Promises.class);
    if (known != null) {
      return known;
    }
    StackRoom.ensureAmple();
    return realm.attach(Promises.class, new Promises(realm));
  }

  /** A new pending promise. */
  public JsPromise create() {
    return new JsPromise(this, plain);
  }

  public JsPromise create(JsObject prototype) {
    return prototype == plain.prototype
        ? create()
        : new JsPromise(this, Shape.root(prototype, JsPromise.class));
  }

  /** ECMA-262 #sec-newpromisecapability, for a caller that gives no script the functions. */
  public Capability capability(Object type) {
    return type == constructor ? create() : Resolvers.create(this, type);
  }

  /** ECMA-262 #sec-promise-resolve */
  public JsObject resolved(JsObject type, Object value) {
    if (value instanceof JsPromise promise && constructorOf(promise) == type) {
      return promise;
    }
    Capability capability = capability(type);
    capability.resolve(value);
    return capability.promise();
  }

  public JsPromise resolved(Object value) {
    return (JsPromise) resolved(constructor, value);
  }

  public JsPromise rejected(Object reason) {
    JsPromise promise = create();
    promise.reject(reason);
    return promise;
  }

  /** The {@code then} property of any value. */
  public Object thenOf(Object value) {
    return value instanceof JsObject object && object.shape == plain
        ? inheritedThen.get(value)
        : Access.get(realm, value, "then");
  }

  /** ECMA-262 #sec-speciesconstructor */
  public JsFunction speciesOf(JsObject promise) {
    Object type = constructorOf(promise);
    return type == constructor
        ? Access.asSpecies(species.get(type), constructor)
        : Access.speciesOfConstructor(type, constructor);
  }

  private Object constructorOf(JsObject promise) {
    return promise.shape == plain ? inheritedConstructor.get(promise) : promise.get("constructor");
  }

  /** Reads one property of an intrinsic without hashing its key. */
  private static final class CachedProperty {
    private final JsObject holder;
    private final Object key;
    private @Nullable Lookup lookup;

    CachedProperty(JsObject holder, Object key) {
      this.holder = holder;
      this.key = key;
    }

    Object get(Object receiver) {
      if (lookup == null || !lookup.valid().holds()) {
        lookup = Lookup.from(holder, key);
      }
      Cell cell = lookup == null ? null : lookup.cell();
      return cell == null ? holder.get(key, receiver) : Accessor.resolve(cell.get(), receiver);
    }
  }
}
