package dev.badak.node.console;

import dev.badak.node.inspect.InspectOptions;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;

/** A script's stream, by way of an object that {@code internal/console} has wrapped around it. */
record StreamDestination(Realm realm, Object wrapper) implements Destination {
  @Override
  public void write(String text) {
    Access.invoke(realm, wrapper, "write", text);
  }

  @Override
  public InspectOptions options() {
    return InspectOptions.current(realm).overriddenBy(Access.invoke(realm, wrapper, "options"));
  }

  @Override
  public void clear() {
    Access.invoke(realm, wrapper, "clear");
  }
}
