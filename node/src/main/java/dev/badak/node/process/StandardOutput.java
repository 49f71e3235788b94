package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.node.io.Terminals;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;

/**
 * {@code process.stdout} or {@code process.stderr}. Most programs only write strings to it, and ask
 * whether it is a terminal. Any other use makes it the socket that it stands for.
 */
final class StandardOutput extends LateObject {
  private final Realm realm;
  private final int descriptor;
  private final Output output;
  private final boolean isTerminal;

  private StandardOutput(Realm realm, int descriptor) {
    Host host = Host.of(realm);
    this.realm = realm;
    this.descriptor = descriptor;
    this.output = host.output(descriptor);
    this.isTerminal = Terminals.isTerminal(host, descriptor);
  }

  static JsObject of(Realm realm, int descriptor) {
    JsObject known = Host.of(realm).output(descriptor).stream();
    if (known != null) {
      return known;
    }
    StandardOutput stream = new StandardOutput(realm, descriptor);
    stream.put("fd", descriptor);
    if (stream.isTerminal) {
      stream.put("isTTY", true);
    }
    StandardOutputTable.install(realm, stream);
    stream.output.exposeAs(stream);
    stream.postponeTheRest();
    return stream;
  }

  @Override
  public boolean covers(Object key) {
    boolean isSize = key.equals("columns") || key.equals("rows");
    return isSize ? isTerminal : !key.equals("write") && !key.equals("fd") && !key.equals("isTTY");
  }

  @Override
  void complete() {
    JsObject stdio = Host.of(realm).parts.get("internal/process/stdio");
    Access.invoke(realm, stdio, "completeOutput", this, descriptor);
    output.streamCompleted();
  }

  @Builtin(name = "write", length = 3)
  static Object write(Realm realm, Object self, Object chunk, Object encoding, Object callback) {
    if (self instanceof StandardOutput stream
        && Strings.isString(chunk)
        && encoding == UNDEFINED
        && callback == UNDEFINED
        && stream.output.writePastStream(Strings.flat(chunk))) {
      return true;
    }
    // It may be called on a wrapper, as the inherited method can.
    JsObject target = Conversions.toObject(realm, self);
    target.materialized();
    JsObject socket = (JsObject) Host.of(realm).parts.get("internal/net/socket").get("Socket");
    Object inherited = ((JsObject) socket.get("prototype")).get("write");
    return JsFunction.cast(inherited).call(target, chunk, encoding, callback);
  }
}
