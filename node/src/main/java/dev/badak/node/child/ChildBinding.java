package dev.badak.node.child;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.host.Host;
import dev.badak.node.io.DescriptorHandle;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.nio.ByteBuffer;

/** Starts processes for {@code child_process}, which has checked the options of {@link Request}. */
public final class ChildBinding {
  private ChildBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    ChildBindingTable.install(realm, binding);
    binding.put("IGNORE", Request.IGNORE);
    binding.put("PIPE", Request.PIPE);
    return binding;
  }

  private static Spawner.Started start(Realm realm, JsObject options) {
    StackRoom.ensureAmple();
    Platform.require("child processes");
    Host.of(realm).stdout.flush();
    return Spawner.start(Request.from(Host.of(realm), options));
  }

  /** Gives {@code {pid, pipes, handle}}. A failure has a negated errno as pid, and no handle. */
  @Builtin(name = "spawn", length = 2)
  static Object spawn(Realm realm, Object self, Object options, Object onExit) {
    JsFunction callback = JsFunction.cast(onExit);
    Spawner.Started started = start(realm, Conversions.toObject(realm, options));
    JsArray pipes = JsArray.empty(realm);
    for (int pipe : started.pipes()) {
      pipes.append(
          pipe < 0 ? NULL : new DescriptorHandle(realm, Host.of(realm).descriptors().adopt(pipe)));
    }
    JsObject result = realm.newObject();
    result.put("pid", started.pid());
    result.put("pipes", pipes);
    result.put(
        "handle", started.pid() < 0 ? NULL : new ChildHandle(realm, started.pid(), callback));
    return result;
  }

  /** Gives {@code {pid, error, status, signal, output}}, or for a failure only the pid as above. */
  @Builtin(name = "spawnSync", length = 1)
  static Object spawnSync(Realm realm, Object self, Object given) {
    JsObject options = Conversions.toObject(realm, given);
    byte[] input =
        options.get("input") instanceof BufferView view ? view.copyOfBytes() : new byte[0];
    int killSignal = Conversions.toInt32(options.get("killSignal"));
    double maxBuffer = Conversions.toNumber(options.get("maxBuffer"));
    double timeout = Conversions.toNumber(options.get("timeout"));
    Spawner.Started started = start(realm, options);
    JsObject result = realm.newObject();
    result.put("pid", started.pid());
    if (started.pid() < 0) {
      started.pipes().stream().filter(pipe -> pipe >= 0).forEach(pipe -> Libc.call("close", pipe));
      return result;
    }
    Child child = new Child(started.pid());
    Conversation conversation = new Conversation(child, started.pipes(), killSignal, maxBuffer);
    conversation.run(ByteBuffer.wrap(input), timeout);
    JsArray output = JsArray.of(realm, NULL);
    for (int i = 1; i < started.pipes().size(); i++) {
      byte[] bytes = conversation.outputs.get(i).toByteArray();
      output.append(started.pipes().get(i) < 0 ? NULL : Buffers.of(realm).wrap(bytes));
    }
    result.put("error", conversation.error);
    result.put("status", child.exitCode());
    result.put("signal", child.signal());
    result.put("output", output);
    return result;
  }
}
