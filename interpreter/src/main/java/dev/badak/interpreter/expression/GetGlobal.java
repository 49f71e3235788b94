package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.GlobalCache;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Realm;

/** Reads a global variable. */
public final class GetGlobal extends Operation {
  public final GlobalCache cache;
  private final boolean mayBeMissing;

  public GetGlobal(int position, Realm realm, String name, boolean mayBeMissing) {
    super(position);
    this.cache = new GlobalCache(realm, name, false);
    this.mayBeMissing = mayBeMissing;
  }

  @Override
  protected Object execute(Frame frame) {
    frame.position = position;
    return cache.read(mayBeMissing);
  }

  @Override
  public Object apply() {
    return cache.read(mayBeMissing);
  }

  @Override
  public String toString() {
    return "GetGlobal " + cache.name;
  }
}
