package dev.badak.test262.host;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.buffer.SharedMemory;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.value.Numbers;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The agents that one test starts, each an engine on a thread of its own. */
public final class Cluster implements AutoCloseable {
  /** What a test sends to all of its agents. */
  private record Broadcast(SharedMemory memory, Object id) {}

  /** A wait that an interrupt of the thread ends. */
  interface Wait<T> {
    T await() throws InterruptedException;
  }

  private final Options options;
  private final Consumer<Engine> observer;
  private final List<Member> members = new CopyOnWriteArrayList<>();
  private final Queue<String> reports = new ConcurrentLinkedQueue<>();
  private final long origin = System.nanoTime();
  private volatile @Nullable Throwable failure;

  /** The observer is shown each new engine, on that engine's thread. */
  public Cluster(Options options, Consumer<Engine> observer) {
    this.options = options;
    this.observer = observer;
  }

  /** What one of the agents threw, if any did. */
  public @Nullable Throwable failure() {
    return failure;
  }

  boolean hasMembers() {
    return !members.isEmpty();
  }

  /** The test's own {@code $262.agent}. */
  JsObject controller(Realm realm) {
    JsObject agent = withClock(realm);
    Hooks.define(
        realm,
        agent,
        "start",
        1,
        arguments -> {
          Member member = new Member(Conversions.toText(Code.arg(arguments, 0)));
          members.add(member);
          member.start();
          return UNDEFINED;
        });
    Hooks.define(
        realm,
        agent,
        "broadcast",
        2,
        arguments -> {
          if (!(Code.arg(arguments, 0) instanceof JsArrayBuffer buffer) || buffer.shared == null) {
            throw Errors.typeError("broadcast takes a SharedArrayBuffer");
          }
          Object id = Code.arg(arguments, 1);
          Broadcast message =
              new Broadcast(buffer.shared, id instanceof BigInteger ? id : Conversions.toInt32(id));
          for (Member member : members) {
            await(
                () -> {
                  member.inbox.put(message);
                  return message;
                });
          }
          return UNDEFINED;
        });
    Hooks.define(
        realm,
        agent,
        "getReport",
        0,
        arguments -> Objects.<Object>requireNonNullElse(reports.poll(), NULL));
    return agent;
  }

  @Override
  public void close() {
    for (Member member : members) {
      member.stop();
    }
  }

  private JsObject withClock(Realm realm) {
    JsObject agent = realm.newObject();
    Hooks.define(
        realm,
        agent,
        "monotonicNow",
        0,
        arguments -> Numbers.box((System.nanoTime() - origin) / 1e6));
    Hooks.define(
        realm,
        agent,
        "sleep",
        1,
        arguments -> {
          long milliseconds = Conversions.toLength(Code.arg(arguments, 0));
          return await(
              () -> {
                Thread.sleep(milliseconds);
                return UNDEFINED;
              });
        });
    return agent;
  }

  static <T> T await(Wait<T> wait) {
    try {
      return wait.await();
    } catch (InterruptedException stopped) {
      throw new Termination("stopped while waiting");
    }
  }

  /** One concurrent agent. */
  private final class Member {
    private final String source;
    private final Thread thread =
        Thread.ofPlatform().daemon().name("test262 agent").unstarted(this::run);
    private final BlockingQueue<Broadcast> inbox = new SynchronousQueue<>();
    private final Semaphore started = new Semaphore(0);
    private volatile @Nullable Interrupts interrupts;
    private boolean leaving;

    Member(String source) {
      this.source = source;
    }

    void start() {
      thread.start();
      started.acquireUninterruptibly();
    }

    void stop() {
      Interrupts running = interrupts;
      if (running != null) {
        running.terminate("the test has ended");
      }
      thread.interrupt();
    }

    private void run() {
      try (Engine engine = new Engine(options)) {
        interrupts = engine.agent().interrupts;
        observer.accept(engine);
        Tasks tasks = Tasks.attachTo(engine.agent(), true);
        Realm realm = engine.realm();
        JsObject hooks = realm.newObject();
        hooks.put("agent", api(realm));
        realm.global.put("$262", hooks, Attributes.HIDDEN);
        started.release();
        engine.evaluateScript(realm, new Source("agent", source));
        tasks.runUntil(() -> leaving, Cluster.this);
      } catch (Termination ended) {
        // Agents are stopped with their test, whether or not they have finished.
      } catch (JsException thrown) {
        failure = new IllegalStateException("an agent threw " + thrown.getMessage());
      } catch (RuntimeException | Error fault) {
        failure = fault;
      } finally {
        started.release();
      }
    }

    private JsObject api(Realm realm) {
      JsObject agent = withClock(realm);
      Hooks.define(
          realm,
          agent,
          "receiveBroadcast",
          1,
          arguments -> {
            JsFunction receiver = JsFunction.cast(Code.arg(arguments, 0));
            Broadcast message = await(inbox::take);
            return receiver.call(
                UNDEFINED,
                new JsArrayBuffer(
                    realm.intrinsic(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE), message.memory()),
                message.id());
          });
      Hooks.define(
          realm,
          agent,
          "report",
          1,
          arguments -> {
            reports.add(Conversions.toText(Code.arg(arguments, 0)));
            return UNDEFINED;
          });
      Hooks.define(
          realm,
          agent,
          "leaving",
          0,
          arguments -> {
            leaving = true;
            return UNDEFINED;
          });
      return agent;
    }
  }
}
