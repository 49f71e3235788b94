package dev.badak.runtime.disposal;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The resources of one scope or stack (ECMA-262 #sec-disposecapability-records), which are disposed
 * of last first. If any is asynchronous, the owner does the awaiting:
 *
 * <pre>
 *   if (the scope threw) resources.fail(realm, error);
 *   while ((value = resources.step(realm)) != null) {
 *     try { await value; } catch (error) { resources.fail(realm, error); }
 *   }
 * </pre>
 */
public final class Resources {
  private enum Kind {
    SYNC,
    ASYNC,
    /** A synchronous method under {@code await using}: its result is ignored, but a turn passes. */
    SYNC_AWAITED
  }

  /** The method is null for {@code await using x = null}, which only owes an await. */
  private record Resource(
      Kind kind, @Nullable JsFunction method, Object receiver, @Nullable Object argument) {}

  private final ArrayDeque<Resource> stack = new ArrayDeque<>(2);
  private @Nullable Object error;
  private boolean owesAwait;
  private boolean hasAwaited;

  /** ECMA-262 #sec-adddisposableresource */
  public void add(Realm realm, Object value, boolean async) {
    if (Oddball.isNullish(value)) {
      if (async) {
        stack.push(new Resource(Kind.ASYNC, null, UNDEFINED, null));
      }
      return;
    }
    if (!(value instanceof JsObject)) {
      throw Errors.typeError("An object is expected with `using` declarations");
    }
    Kind kind = Kind.ASYNC;
    JsFunction method = async ? Access.getMethod(realm, value, Symbol.ASYNC_DISPOSE) : null;
    if (method == null) {
      kind = async ? Kind.SYNC_AWAITED : Kind.SYNC;
      method = Access.getMethod(realm, value, Symbol.DISPOSE);
    }
    if (method == null) {
      throw Errors.typeError(
          (async ? Symbol.ASYNC_DISPOSE : Symbol.DISPOSE) + " is not a function");
    }
    stack.push(new Resource(kind, method, value, null));
  }

  /** Adds a function to be called with no receiver, and with the argument if there is one. */
  public void addCallback(JsFunction callback, boolean async, @Nullable Object argument) {
    stack.push(new Resource(async ? Kind.ASYNC : Kind.SYNC, callback, UNDEFINED, argument));
  }

  /** Disposes of synchronous resources, and throws whatever they and the scope threw, combined. */
  public void dispose(Realm realm, @Nullable Object pendingError) {
    error = pendingError;
    if (step(realm) != null) {
      throw new IllegalStateException("an asynchronous resource needs to be awaited");
    }
  }

  /** Records an error, which suppresses any earlier one. */
  public void fail(Realm realm, Object thrown) {
    if (error == null) {
      error = thrown;
      return;
    }
    JsError combined =
        Errors.create(
            realm, Intrinsic.SUPPRESSED_ERROR_PROTOTYPE, "An error was suppressed during disposal");
    combined.put("error", thrown, Attributes.HIDDEN);
    combined.put("suppressed", error, Attributes.HIDDEN);
    error = combined;
  }

  /**
   * Disposes of resources until there is a value to await, and returns that. At the end it throws
   * the combined error, or returns null if there is none (ECMA-262 #sec-disposeresources).
   */
  public @Nullable Object step(Realm realm) {
    while (true) {
      Resource resource = stack.peek();
      if (owesAwait && !hasAwaited && (resource == null || resource.kind == Kind.SYNC)) {
        owesAwait = false;
        return UNDEFINED;
      } else if (resource == null) {
        break;
      }
      Object awaited = release(realm, stack.pop());
      if (awaited != null) {
        hasAwaited = true;
        return awaited;
      }
    }
    if (error != null) {
      throw new JsException(error);
    }
    return null;
  }

  /** Calls the resource's method, and returns the value to await, if there is one. */
  private @Nullable Object release(Realm realm, Resource resource) {
    if (resource.method == null) {
      owesAwait = true;
      return null;
    }
    Object result = null;
    try {
      result =
          resource.argument == null
              ? resource.method.call(resource.receiver)
              : resource.method.call(resource.receiver, resource.argument);
    } catch (JsException | StackOverflowError thrown) {
      fail(realm, Errors.caught(thrown));
    }
    return switch (resource.kind) {
      case SYNC -> null;
      case ASYNC -> result;
      case SYNC_AWAITED -> UNDEFINED;
    };
  }
}
