package dev.badak.runtime.object;

/** Stands for a property's value until the property is first looked at. */
public abstract class LazyValue {
  protected LazyValue() {}

  protected abstract Object create();
}
