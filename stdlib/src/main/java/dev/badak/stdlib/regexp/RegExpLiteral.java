package dev.badak.stdlib.regexp;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One regular expression literal: each evaluation gives a new object over the same pattern. */
public final class RegExpLiteral implements Supplier<JsObject> {
  private final Realm realm;
  private final String pattern;
  private final String flags;
  private @Nullable RegExpObject model;

  /** Nothing is loaded or parsed until the literal is evaluated. */
  public RegExpLiteral(Realm realm, String pattern, String flags) {
    this.realm = realm;
    this.pattern = pattern;
    this.flags = flags;
  }

  @Override
  public JsObject get() {
    if (model == null) {
      model = RegExpObject.create(realm, pattern, flags);
    }
    return new RegExpObject(model.home, model.regex());
  }
}
