package dev.badak.runtime.coroutine;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.promise.Promises;
import dev.badak.runtime.promise.Reaction;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-asyncgenerator-objects: a coroutine that serves a queue of requests in order. */
public final class JsAsyncGenerator extends JsObject {
  private record Request(Coroutine.Mode mode, Object value, JsPromise promise) {}

  private final Promises promises;

  /** The first is the one being served. */
  private final ArrayDeque<Request> requests = new ArrayDeque<>(2);

  /** Null once it has finished, so that its frame can be collected. */
  private @Nullable Body body;

  private boolean started;

  /** Whether whoever is serving the queue will get to a new request. */
  private boolean busy;

  /** The coroutine has bound its parameters, and is suspended before its body. */
  public JsAsyncGenerator(Realm realm, JsObject prototype, Coroutine coroutine) {
    super(prototype);
    this.promises = Promises.of(realm);
    this.body = new Body(promises, coroutine);
  }

  /** What {@code next}, {@code throw} and {@code return} do. */
  public JsPromise enqueue(Coroutine.Mode mode, Object value) {
    JsPromise promise = promises.create();
    if (!started && mode != Coroutine.Mode.NEXT) {
      body = null;
    }
    started = true;
    if (body == null && !busy && mode != Coroutine.Mode.RETURN) {
      answerAfterEnd(mode, value, promise);
    } else {
      requests.add(new Request(mode, value, promise));
      if (!busy) {
        serve();
      }
    }
    return promise;
  }

  /** Serves requests until one has to wait or none is left. */
  private void serve() {
    busy = true;
    for (Request request = requests.peek(); request != null; request = requests.peek()) {
      if (body != null) {
        body.resume(request.mode, request.value);
        return;
      } else if (request.mode != Coroutine.Mode.RETURN) {
        answerAfterEnd(request.mode, request.value, requests.remove().promise);
      } else {
        try {
          new LateReturn().await(promises, request.value);
          return;
        } catch (JsException | StackOverflowError thrown) {
          requests.remove().promise.reject(Errors.caught(thrown));
        }
      }
    }
    busy = false;
  }

  private void answerAfterEnd(Coroutine.Mode mode, Object value, JsPromise promise) {
    if (mode == Coroutine.Mode.THROW) {
      promise.reject(value);
    } else {
      promise.resolve(Iteration.result(promises.realm, UNDEFINED, true));
    }
  }

  private void answer(Object value, boolean done) {
    if (done) {
      body = null;
    }
    requests.remove().promise.resolve(Iteration.result(promises.realm, value, done));
    serve();
  }

  private void fail(Object error) {
    body = null;
    requests.remove().promise.reject(error);
    serve();
  }

  private final class Body extends AsyncDriver {
    Body(Promises promises, Coroutine coroutine) {
      super(promises, coroutine);
    }

    @Override
    void produced(Object value, boolean done) {
      answer(value, done);
    }

    @Override
    void threw(Object error) {
      fail(error);
    }
  }

  /** ECMA-262 #sec-asyncgeneratorawaitreturn: there is no body left to await the operand. */
  private final class LateReturn extends Reaction {
    @Override
    protected void fulfilled(Object value) {
      answer(value, true);
    }

    @Override
    protected void rejected(Object reason) {
      fail(reason);
    }
  }
}
