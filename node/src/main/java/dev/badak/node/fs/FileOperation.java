package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.host.Host;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A file operation whose arguments have been checked. Its work touches no JavaScript object, so it
 * can run on either thread; the three ways to run it are the module's three forms.
 */
abstract class FileOperation<T> {
  /** The system call in progress, for the error if it fails. */
  private String syscall = "open";

  final FileTarget target;

  FileOperation(FileTarget target) {
    this.target = target;
  }

  abstract T work() throws IOException;

  /** The work's result as a script sees it. It may throw a {@link JsException}. */
  abstract Object toValue(Realm realm, T result);

  final void entering(String syscall) {
    this.syscall = syscall;
  }

  final Object runNow(Realm realm) {
    StackRoom.ensureAmple();
    return attempt().apply(realm);
  }

  /** The callback gets an error, or null and any result. */
  final void runWithCallback(Realm realm, JsFunction callback) {
    Host host = Host.of(realm);
    submit(
        realm,
        value ->
            host.runCallback(
                callback,
                UNDEFINED,
                value == UNDEFINED ? new Object[] {NULL} : new Object[] {NULL, value}),
        error -> host.runCallback(callback, UNDEFINED, error));
  }

  /** Faults in the arguments reject the promise too, so the operation is made in here. */
  static JsPromise runForPromise(Realm realm, Supplier<FileOperation<?>> operation) {
    Host host = Host.of(realm);
    JsPromise promise = JsPromise.create(realm);
    try {
      operation
          .get()
          .submit(
              realm,
              value -> {
                promise.resolve(value);
                host.drain();
              },
              error -> {
                promise.reject(error);
                host.drain();
              });
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
    return promise;
  }

  private void submit(Realm realm, Consumer<Object> succeeded, Consumer<Object> failed) {
    StackRoom.ensureAmple();
    Host.of(realm)
        .pool()
        .submit(
            this::attempt,
            outcome -> {
              Object value;
              try {
                value = outcome.apply(realm);
              } catch (JsException error) {
                failed.accept(error.value());
                return;
              }
              succeeded.accept(value);
            });
  }

  /** Does the work, and returns what gives its value or throws its error on the script's thread. */
  private Function<Realm, Object> attempt() {
    try {
      T result = work();
      return realm -> toValue(realm, result);
    } catch (IOException failure) {
      return realm -> {
        String path = syscall.equals("open") ? target.name() : null;
        throw new JsException(Errno.of(failure).toError(realm, syscall, path));
      };
    }
  }
}
