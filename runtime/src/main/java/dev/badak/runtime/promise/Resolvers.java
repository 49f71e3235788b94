package dev.badak.runtime.promise;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** A capability whose two functions exist, so that scripts can be given them. */
public record Resolvers(JsObject promise, JsFunction resolveFunction, JsFunction rejectFunction)
    implements Capability {

  /** ECMA-262 #sec-createresolvingfunctions */
  public static Resolvers of(JsPromise promise) {
    Realm realm = promise.promises.realm;
    Resolving resolving = new Resolving(promise);
    JsFunction resolve = new BuiltinFunction(realm, resolving, "", 1, false);
    resolving.resolve = resolve;
    return new Resolvers(promise, resolve, new BuiltinFunction(realm, resolving, "", 1, false));
  }

  /** ECMA-262 #sec-newpromisecapability */
  public static Resolvers create(Promises promises, Object constructor) {
    if (constructor == promises.constructor) {
      return of(promises.create());
    }
    if (!JsFunction.isConstructor(constructor)) {
      throw Errors.typeError(Errors.describe(constructor) + " is not a constructor");
    }
    Collector collector = new Collector();
    JsFunction executor = new BuiltinFunction(promises.realm, collector, "", 2, false);
    JsObject promise = ((JsFunction) constructor).construct(executor);
    if (collector.resolve instanceof JsFunction resolve
        && collector.reject instanceof JsFunction reject) {
      return new Resolvers(promise, resolve, reject);
    }
    throw Errors.typeError("Promise resolve or reject function is not callable");
  }

  @Override
  public void resolve(Object value) {
    resolveFunction.call(UNDEFINED, value);
  }

  @Override
  public void reject(Object reason) {
    rejectFunction.call(UNDEFINED, reason);
  }

  /** The code of both functions of a pair, of which only the first call counts. */
  private static final class Resolving extends Code {
    private @Nullable JsPromise promise;
    private @Nullable JsFunction resolve;

    Resolving(JsPromise promise) {
      this.promise = promise;
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      return call1(callee, self, arg(arguments, 0));
    }

    @Override
    public Object call1(JsFunction callee, Object self, Object value) {
      JsPromise unresolved = promise;
      promise = null;
      if (unresolved != null && callee == resolve) {
        unresolved.follow(value);
      } else if (unresolved != null) {
        unresolved.settle(JsPromise.State.REJECTED, value);
      }
      return UNDEFINED;
    }
  }

  /** The executor that takes the two functions from another constructor. */
  private static final class Collector extends Code {
    private Object resolve = UNDEFINED;
    private Object reject = UNDEFINED;

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      if (resolve != UNDEFINED || reject != UNDEFINED) {
        throw Errors.typeError(
            "Promise executor has already been invoked with non-undefined arguments");
      }
      resolve = arg(arguments, 0);
      reject = arg(arguments, 1);
      return UNDEFINED;
    }
  }
}
