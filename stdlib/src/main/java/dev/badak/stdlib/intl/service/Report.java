package dev.badak.stdlib.intl.service;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/** Builds a plain object for a script, such as that of {@code resolvedOptions}. */
public final class Report {
  private final JsObject object;

  public Report(Realm realm) {
    object = realm.newObject();
  }

  /** Leaves out a null value. */
  public Report add(String name, @Nullable Object value) {
    if (value != null) {
      object.put(name, value);
    }
    return this;
  }

  public JsObject build() {
    return object;
  }
}
