package dev.badak.interpreter.cache;

import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Realm;

/** The place in a program that a cache serves. */
public interface Site {
  Realm realm();

  SharedHandlers sharedHandlers();

  Location locate(int position);
}
