package dev.badak.interpreter.expression;

import dev.badak.interpreter.cache.ReadCache;
import dev.badak.interpreter.cache.Site;
import dev.badak.interpreter.execution.Expr;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.TypeTests;

/** {@code 'name' in object}, which a read's cache can answer. */
public final class HasProperty extends Operation {
  public final ReadCache cache;

  public HasProperty(Site site, int position, Expr object, String name) {
    super(position, object);
    this.cache = new ReadCache(site, position, name);
  }

  @Override
  public Object apply(Object value) {
    return value instanceof JsObject object
        ? cache.has(object)
        : TypeTests.hasProperty(cache.key, value);
  }

  @Override
  public String toString() {
    return "HasProperty " + cache.key;
  }
}
