package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.KeyedReadCache;
import dev.badak.interpreter.cache.Site;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;

/** {@code object[key]}, or {@code object.#name} when the key is a private name. */
public final class GetElement extends Operation {
  public final KeyedReadCache cache;

  public GetElement(Site site, int position, Expr object, Expr key) {
    super(position, object, key);
    this.cache = new KeyedReadCache(site, position);
  }

  @Override
  protected Object execute(Frame frame) {
    Object object = first.eval(frame);
    long key = Unboxed.evaluate(second, frame);
    frame.position = position;
    return Unboxed.isInt(key)
        ? cache.read(object, (int) key)
        : cache.read(object, Unboxed.box(key, frame));
  }

  @Override
  public Object apply(Object object, Object key) {
    return cache.read(object, key);
  }
}
