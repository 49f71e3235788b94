package dev.badak.node.worker;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNullElse;

import dev.badak.embed.Engine;
import dev.badak.node.buffer.Buffers;
import dev.badak.node.clone.Message;
import dev.badak.node.clone.Parcel;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Environment;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Fatal;
import dev.badak.node.host.Host;
import dev.badak.node.host.Inheritance;
import dev.badak.node.host.Invocation;
import dev.badak.node.port.Mailbox;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.stdlib.zone.DefaultZone;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A thread with an engine of its own. All that its parent hears of it, other than the script's
 * messages, is a series of reports: arrays that begin with "online", "data", "error" and the like.
 * The last is "exit", which is sent once everything that the thread held has been given back.
 */
public final class WorkerThread {
  public final Invocation invocation;
  public final Inheritance inheritance;
  public final Brief brief;
  public final int id;
  final Mailbox reports = new Mailbox();

  /** What the parent says about the standard streams. */
  final Mailbox orders = new Mailbox();

  /** The end that becomes {@code parentPort}. */
  final Mailbox messages = new Mailbox();

  private final Member parent;
  private final Mailbox address = new Mailbox();
  private final DefaultZone zone;
  private @Nullable Thread thread;

  /** The worker's data, until the script asks for it. */
  private @Nullable Parcel data;

  /** Set while the script may run. */
  private @Nullable Host host;

  private boolean hasOpenedMessages;
  private boolean isTerminated;
  private int exitCode = Exit.FAILURE;

  WorkerThread(Realm realm, Brief brief, Parcel data) {
    Host from = Host.of(realm);
    Invocation outer = from.invocation;
    this.parent = Member.of(realm);
    this.id = parent.family.enrol(address);
    this.brief = brief;
    this.data = data;
    this.zone = DefaultZone.of(realm.agent).copy();
    this.invocation = outer.with(List.of(), Environment.copyOf(brief.variables()));
    this.inheritance =
        new Inheritance(
            from.main,
            brief.variables(),
            from.descriptors().forWorker(brief.tracksDescriptors()),
            new Relay(1),
            new Relay(2));
  }

  void start(Consumer<WorkerThread> program) {
    thread = new Thread(null, () -> run(program), "badak-worker-" + id, brief.stackBytes());
    thread.setDaemon(true);
    parent.children.add(this);
    try {
      thread.start();
    } catch (OutOfMemoryError noMoreThreads) {
      fail("ERR_WORKER_INIT_FAILED", "Worker initialization failure: EAGAIN");
      finish();
    }
  }

  /** Runs the script in its new host, and notes how it ends. */
  public void supervise(Host own, Runnable script) {
    Realm realm = own.engine.realm();
    Member.attach(own, parent.family, id, address, this);
    realm.agent.attach(DefaultZone.class, zone);
    if (!setHost(own)) {
      return;
    }
    reports.deliver(to -> JsArray.of(to, "online"));
    try {
      script.run();
      exitCode = own.lifecycle.code();
    } catch (Exit exit) {
      exitCode = exit.code();
    } catch (Fatal fatal) {
      exitCode = own.lifecycle.isExiting ? own.lifecycle.code() : Exit.FAILURE;
      reportError(own, fatal.thrown());
    } catch (JsException | StackOverflowError thrown) {
      reportError(own, Errors.caught(thrown));
    } finally {
      setHost(null);
    }
  }

  /** Stops the script wherever it is, and runs none of its listeners. Any thread may call this. */
  synchronized void terminate() {
    if (host != null && !isTerminated) {
      Runnable stop =
          () -> {
            throw new Termination("the worker was terminated");
          };
      // The first reaches a script that runs, and the second one that waits.
      host.engine.agent().interrupts.request(stop);
      host.loop().post(stop);
    }
    isTerminated = true;
  }

  /** The deadline is a reading of {@link System#nanoTime}. */
  void awaitEnd(long deadline) {
    try {
      if (thread != null) {
        thread.join(Duration.ofNanos(deadline - System.nanoTime()));
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Null unless the script may run. */
  synchronized @Nullable EventLoop loop() {
    return host == null ? null : host.loop();
  }

  long javaId() {
    return thread == null ? -1 : thread.threadId();
  }

  Object openMessages(Realm realm) {
    hasOpenedMessages = true;
    return messages.open(realm);
  }

  Object takeData(Realm realm) {
    Parcel parcel = data;
    data = null;
    return parcel == null ? UNDEFINED : parcel.open(realm);
  }

  private synchronized boolean setHost(@Nullable Host running) {
    host = isTerminated ? null : running;
    return host != null;
  }

  private void run(Consumer<WorkerThread> program) {
    try {
      program.accept(this);
    } catch (Termination terminated) {
      exitCode = Exit.FAILURE;
    } catch (OutOfMemoryError full) {
      fail(
          "ERR_WORKER_OUT_OF_MEMORY",
          "Worker terminated due to reaching memory limit: JS heap out of memory");
    } catch (RuntimeException | Error fault) {
      fail("ERR_INTERNAL_ASSERTION", "A bug in Badak ended the worker: " + fault);
    } finally {
      finish();
    }
  }

  private void reportError(Host own, Object error) {
    Realm realm = own.engine.realm();
    Object excerpt = requireNonNullElse(Engine.syntaxExcerpt(error), UNDEFINED);
    try {
      Object description =
          Access.invoke(realm, own.parts.get("internal/worker/errors"), "describe", error, excerpt);
      reports.deliver(Message.pack(realm, JsArray.of(realm, "error", description), UNDEFINED));
    } catch (JsException | StackOverflowError indescribable) {
      fail("ERR_WORKER_UNSERIALIZABLE_ERROR", "Serializing an uncaught exception failed");
    }
  }

  private void fail(String code, String message) {
    reports.deliver(to -> JsArray.of(to, "failure", NodeErrors.error(code, message).value()));
  }

  /** Closes what the script never opened, and so its host has not closed. */
  private void finish() {
    if (data != null) {
      data.discard();
      data = null;
    }
    if (!hasOpenedMessages) {
      messages.discard();
    }
    orders.discard();
    address.discard();
    parent.children.remove(this);
    int code = exitCode;
    reports.deliver(to -> JsArray.of(to, "exit", code));
  }

  /** Standard output or error. */
  private final class Relay extends OutputStream {
    private final int descriptor;

    Relay(int descriptor) {
      this.descriptor = descriptor;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      byte[] copy = Arrays.copyOfRange(bytes, offset, offset + length);
      reports.deliver(to -> JsArray.of(to, "data", descriptor, Buffers.of(to).wrap(copy)));
    }
  }
}
