package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.KeyedWriteCache;
import dev.badak.interpreter.cache.Site;
import dev.badak.interpreter.cache.WriteCache;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** {@code object[key] = value}, for private names too. */
public final class SetElement extends Operation {
  public final KeyedWriteCache cache;

  public SetElement(
      Site site, int position, Expr object, Expr key, Expr value, WriteCache.Mode mode) {
    super(position, object, key, value);
    this.cache = new KeyedWriteCache(site, position, mode);
  }

  @Override
  protected Object execute(Frame frame) {
    Object object = first.eval(frame);
    Object key = second.eval(frame);
    Object value = third.eval(frame);
    frame.position = position;
    return apply(object, key, value);
  }

  @Override
  public Object apply(Object object, Object key, Object value) {
    cache.write(object, key, value);
    return value;
  }
}
