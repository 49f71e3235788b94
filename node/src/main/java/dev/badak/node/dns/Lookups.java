package dev.badak.node.dns;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.Errno;
import dev.badak.node.host.Call;
import dev.badak.node.host.Host;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Look-ups can hang for long, so they hold at most half of the pool, and files go on working. */
final class Lookups {
  interface Work {
    List<String> run() throws IOException;
  }

  private record Request(Work work, JsFunction callback, @Nullable AsyncContext context) {}

  private record Outcome(int status, List<String> texts) {}

  private final Realm realm;
  private final Host host;
  private final ArrayDeque<Request> waiting = new ArrayDeque<>();
  private int running;

  private Lookups(Realm realm) {
    this.realm = realm;
    this.host = Host.of(realm);
  }

  static Lookups of(Realm realm) {
    Lookups known = realm.agent.attachment(Lookups.class);
    return known == null ? realm.agent.attach(Lookups.class, new Lookups(realm)) : known;
  }

  /** The callback gets a status and an array. */
  void submit(Work work, JsFunction callback) {
    waiting.add(new Request(work, callback, realm.agent.context));
    startNext();
  }

  private void startNext() {
    if (!waiting.isEmpty() && running < Math.max(1, host.pool().size() / 2)) {
      Request request = waiting.remove();
      running++;
      host.pool().submit(() -> attempt(request.work), outcome -> finish(request, outcome));
    }
  }

  private static Outcome attempt(Work work) {
    try {
      List<String> texts = work.run();
      return new Outcome(texts.isEmpty() ? -Errno.EAI_NODATA.number : 0, texts);
    } catch (IOException failure) {
      return new Outcome(-Errno.of(failure).number, List.of());
    }
  }

  private void finish(Request request, Outcome outcome) {
    running--;
    startNext();
    Object[] arguments = {outcome.status, JsArray.copyOf(realm, outcome.texts)};
    host.enter(new Call(request.callback, UNDEFINED, arguments, request.context));
  }
}
