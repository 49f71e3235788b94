package dev.badak.node.worker;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.node.clone.Message;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Environment;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.node.perf.Performance;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.EnumerableKeys;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The parent's side of a worker, for the class {@code Worker}. */
public final class WorkerBinding {
  /** How a script holds a worker. */
  private static final class Child extends JsObject {
    final WorkerThread thread;

    Child(WorkerThread thread) {
      super((JsObject) null);
      this.thread = thread;
    }
  }

  private WorkerBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    WorkerBindingTable.install(realm, binding);
    return binding;
  }

  /** The settings have been checked. The result has an {@code id} and two ports. */
  @Builtin(name = "start")
  static Object start(Realm realm, Object self, Object given, Object data, Object transfers) {
    StackRoom.ensureAmple();
    JsObject settings = (JsObject) given;
    Brief brief =
        new Brief(
            Brief.Kind.valueOf(toText(settings.get("kind"))),
            toText(settings.get("entry")),
            texts(settings.get("argv")),
            toText(settings.get("name")),
            variables(Host.of(realm), settings),
            Conversions.toNumber(settings.get("stackSizeMb")),
            toBoolean(settings.get("hasStdin")),
            toBoolean(settings.get("tracksDescriptors")));
    Consumer<WorkerThread> program = prepare(realm, settings, brief);
    WorkerThread thread = new WorkerThread(realm, brief, Message.pack(realm, data, transfers));
    Child child = new Child(thread);
    child.put("id", thread.id);
    // The older port is served first, so "online" precedes every message.
    child.put("reports", thread.reports.open(realm));
    child.put("messages", thread.messages.newPeer().open(realm));
    thread.start(program);
    return child;
  }

  private static Map<String, String> variables(Host host, JsObject settings) {
    if (toBoolean(settings.get("sharesEnv"))) {
      return host.variables();
    }
    if (!(settings.get("env") instanceof JsObject given)) {
      return Collections.synchronizedMap(Environment.copyOf(host.variables()));
    }
    Map<String, String> variables = new LinkedHashMap<>();
    for (Object key : EnumerableKeys.own(given)) {
      variables.put(toText(Keys.toValue(key)), toText(given.get(key)));
    }
    return Collections.synchronizedMap(variables);
  }

  private static Consumer<WorkerThread> prepare(Realm realm, JsObject settings, Brief brief) {
    Host host = Host.of(realm);
    Object execArgv = settings.get("execArgv");
    List<String> flags = execArgv == UNDEFINED ? Flags.of(realm).execArgv : texts(execArgv);
    Map<String, String> variables =
        settings.get("env") == UNDEFINED ? host.invocation.environment() : brief.variables();
    try {
      return Member.of(realm)
          .family
          .programs
          .prepare(realm, host.invocation.with(flags, variables));
    } catch (Exit misuse) {
      throw NodeErrors.error(
          "ERR_WORKER_INVALID_EXEC_ARGV",
          "Initiated Worker with invalid execArgv flags: "
              + requireNonNull(misuse.complaint()).lines().findFirst().orElse(""));
    }
  }

  private static List<String> texts(Object array) {
    return Arrays.stream(Access.listFromArrayLike(array)).map(Conversions::toText).toList();
  }

  @Builtin(name = "terminate")
  static void terminate(Realm realm, Object self, Object child) {
    ((Child) child).thread.terminate();
  }

  @Builtin(name = "order")
  static void order(Realm realm, Object self, Object child, Object value) {
    ((Child) child).thread.orders.deliver(Message.pack(realm, value, UNDEFINED));
  }

  /** Passes a worker's output on, without loading a stream that the program has not asked for. */
  @Builtin(name = "forward")
  static void forward(Realm realm, Object self, Object descriptor, Object chunk) {
    Output output = Host.of(realm).output((Integer) descriptor);
    JsObject stream = output.stream();
    if (stream == null) {
      output.write(((BufferView) chunk).copyOfBytes());
    } else {
      Access.invoke(realm, stream, "write", chunk);
    }
  }

  /** Undefined unless it is running. */
  @Builtin(name = "loopTimes")
  static Object loopTimes(Realm realm, Object self, Object child) {
    EventLoop loop = ((Child) child).thread.loop();
    return loop == null ? UNDEFINED : Performance.timesOf(realm, loop);
  }

  /** The microseconds in user and in system mode; undefined unless it is running. */
  @Builtin(name = "processorTimes")
  static Object processorTimes(Realm realm, Object self, Object child) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long id = ((Child) child).thread.javaId();
    long user = threads.getThreadUserTime(id) / 1000;
    long all = threads.getThreadCpuTime(id);
    return all < 0
        ? UNDEFINED
        : JsArray.of(realm, Numbers.box(user), Numbers.box(Math.max(0, all / 1000 - user)));
  }
}
