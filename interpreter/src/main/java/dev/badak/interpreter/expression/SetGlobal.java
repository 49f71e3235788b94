package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.GlobalCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Realm;

/** Assigns to a global variable. */
public final class SetGlobal extends Operation {
  public final GlobalCache cache;
  private final boolean strict;

  public SetGlobal(int position, Realm realm, String name, boolean strict, Expr value) {
    super(position, value);
    this.cache = new GlobalCache(realm, name, true);
    this.strict = strict;
  }

  @Override
  protected Object execute(Frame frame) {
    Object value = first.eval(frame);
    frame.position = position;
    return apply(value);
  }

  @Override
  public Object apply(Object value) {
    cache.write(value, strict);
    return value;
  }

  @Override
  public String toString() {
    return "SetGlobal " + cache.name;
  }
}
