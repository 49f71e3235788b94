package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.error.SystemException;
import dev.badak.node.host.Host;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Oddball;
import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call of an operation, with its arguments checked. Its work touches no JavaScript object, so
 * it can run on either thread; the three ways to run it are the module's three forms.
 */
abstract class Request<T> {
  /** Work that has a result. */
  interface Work<T> {
    T run() throws IOException;
  }

  /** Work that has none. */
  interface Action {
    void run() throws IOException;
  }

  /** Null if the script gave no signal. */
  @Nullable Cancellation cancellation;

  private @Nullable T result;
  private @Nullable IOException failure;

  abstract T work() throws IOException;

  /** The work's result as a script sees it. It may throw a {@link JsException}. */
  abstract Object toValue(Realm realm, T result);

  /** What a callback gets: an error, or null and any result. */
  Object[] forCallback(Object error, Object value) {
    return value == UNDEFINED ? new Object[] {error} : new Object[] {error, value};
  }

  Object forPromise(Realm realm, Object value) {
    return value;
  }

  static <T> Request<T> of(Work<T> work, Function<T, Object> conversion) {
    return new Request<>() {
      @Override
      T work() throws IOException {
        return work.run();
      }

      @Override
      Object toValue(Realm realm, T result) {
        return conversion.apply(result);
      }
    };
  }

  static Request<?> of(Action action) {
    return new Request<Oddball>() {
      @Override
      Oddball work() throws IOException {
        action.run();
        return UNDEFINED;
      }

      @Override
      Object toValue(Realm realm, Oddball nothing) {
        return nothing;
      }
    };
  }

  /** Long work asks this between its steps. */
  final boolean isCancelled() {
    return cancellation != null && cancellation.isRequested();
  }

  final Object runNow(Realm realm) {
    attempt();
    return outcome(realm);
  }

  final void runWithCallback(Realm realm, JsFunction callback) {
    new Trip(realm) {
      @Override
      void succeeded(Object value) {
        callback.apply(UNDEFINED, forCallback(NULL, value));
      }

      @Override
      void failed(Object error) {
        callback.apply(UNDEFINED, forCallback(error, UNDEFINED));
      }
    }.begin();
  }

  final void runForPromise(Realm realm, JsPromise promise) {
    new Trip(realm) {
      @Override
      void succeeded(Object value) {
        promise.resolve(forPromise(realm, value));
      }

      @Override
      void failed(Object error) {
        promise.reject(error);
      }
    }.begin();
  }

  private void attempt() {
    try {
      result = isCancelled() ? null : work();
    } catch (IOException thrown) {
      failure = thrown;
    }
  }

  private Object outcome(Realm realm) {
    if (cancellation != null) {
      cancellation.end();
    }
    if (failure == null) {
      return toValue(realm, Objects.requireNonNull(result));
    }
    SystemException known =
        failure instanceof SystemException system ? system : Errno.of(failure).in("close");
    if (known.is(Errno.ENOSYS)) {
      Platform.require("the file operation " + known.syscall);
    }
    throw new JsException(known.toError(realm));
  }

  /** To the pool and back. It is one object, as a program may have thousands under way. */
  private abstract class Trip implements Supplier<Trip>, Consumer<Trip>, Runnable {
    final Realm realm;
    private final @Nullable AsyncContext context;

    Trip(Realm realm) {
      this.realm = realm;
      this.context = realm.agent.context;
    }

    abstract void succeeded(Object value);

    abstract void failed(Object error);

    final void begin() {
      Host.of(realm).pool().submit(this, this);
    }

    @Override
    public final Trip get() {
      attempt();
      return this;
    }

    @Override
    public final void accept(Trip self) {
      realm.agent.resume(context);
      Host.of(realm).enter(this);
    }

    @Override
    public final void run() {
      Object value;
      try {
        value = outcome(realm);
      } catch (JsException error) {
        failed(error.value());
        return;
      }
      succeeded(value);
    }
  }
}
