package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.ReadCache;
import dev.badak.interpreter.cache.Site;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** {@code object.key}. */
public final class GetProperty extends Operation {
  public final ReadCache cache;

  public GetProperty(Site site, int position, Expr object, Object key) {
    super(position, object);
    this.cache = new ReadCache(site, position, key);
  }

  @Override
  protected Object execute(Frame frame) {
    Object object = first.eval(frame);
    frame.position = position;
    return cache.read(object);
  }

  @Override
  public Object apply(Object object) {
    return cache.read(object);
  }

  @Override
  public String toString() {
    return "GetProperty " + cache.key;
  }
}
