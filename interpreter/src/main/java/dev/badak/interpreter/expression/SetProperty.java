package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.Site;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** {@code object.key = value}. */
public final class SetProperty extends Operation {
  public final WriteCache cache;

  public SetProperty(
      Site site, int position, Expr object, Object key, Expr value, WriteCache.Mode mode) {
    super(position, object, value);
    this.cache = new WriteCache(site, position, key, mode);
  }

  @Override
  protected Object execute(Frame frame) {
    Object object = first.eval(frame);
    Object value = second.eval(frame);
    frame.position = position;
    return apply(object, value);
  }

  @Override
  public Object apply(Object object, Object value) {
    cache.write(object, value);
    return value;
  }

  @Override
  public String toString() {
    return "SetProperty " + cache.key;
  }
}
