package dev.badak.node.console;

import dev.badak.node.host.Host;
import dev.badak.node.host.Launch;
import dev.badak.node.host.Output;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import org.jspecify.annotations.Nullable;

/** Standard output or error, which need no stream object until the program asks for one. */
final class StandardDestination implements Destination {
  private final Realm realm;
  private final Host host;
  private final int descriptor;
  private final Output output;

  /** The answer while there is no stream whose properties a program could change. */
  private @Nullable Boolean hasColors;

  StandardDestination(Realm realm, int descriptor) {
    this.realm = realm;
    this.host = Host.of(realm);
    this.descriptor = descriptor;
    this.output = descriptor == 1 ? host.stdout : host.stderr;
  }

  JsObject stream() {
    return (JsObject) host.parts.get("process").get(descriptor == 1 ? "stdout" : "stderr");
  }

  @Override
  public void write(String text) {
    output.writeAsScript(text);
  }

  @Override
  public InspectOptions options() {
    InspectOptions options = InspectOptions.current(realm);
    return wantsColors() ? options.withColors(true) : options;
  }

  private boolean wantsColors() {
    JsObject stream = output.stream();
    if (stream != null) {
      return (Conversions.toBoolean(stream.get("isTTY")) || host.environment().has("FORCE_COLOR"))
          && ask("internal/util/colors", "wantsColors", stream).equals(true);
    } else if (hasColors == null) {
      boolean isTerminal = host.ownsProcess() && Boolean.TRUE.equals(Launch.isTerminal(descriptor));
      hasColors =
          (isTerminal || host.invocation.environment().containsKey("FORCE_COLOR"))
              && Conversions.toNumber(ask("internal/tty/colors", "getColorDepth")) > 2;
    }
    return hasColors;
  }

  @Override
  public void clear() {
    ask("internal/console", "clear", stream());
  }

  private Object ask(String part, String function, Object... arguments) {
    return Access.invoke(realm, host.parts.get(part), function, arguments);
  }
}
