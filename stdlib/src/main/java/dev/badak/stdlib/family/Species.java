package dev.badak.stdlib.family;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Realm;

/** The {@code Symbol.species} getter, which is the same on every constructor that has one. */
public final class Species {
  private Species() {}

  @Builtin(name = "@@species", kind = Builtin.Kind.GETTER)
  static Object species(Realm realm, Object self) {
    return self;
  }
}
