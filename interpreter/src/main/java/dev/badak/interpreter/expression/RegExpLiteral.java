package dev.badak.interpreter.expression;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a new object for one pattern, which is compiled when it is first reached. */
public final class RegExpLiteral extends Operation {
  private final Realm realm;
  private final String pattern;
  private final String flags;
  private @Nullable Supplier<JsObject> maker;

  public RegExpLiteral(int position, Realm realm, String pattern, String flags) {
    super(position);
    this.realm = realm;
    this.pattern = pattern;
    this.flags = flags;
  }

  @Override
  public Object apply() {
    if (maker == null) {
      StackRoom.ensureAmple();
      maker = realm.agent.library.prepareRegExp(realm, pattern, flags);
    }
    return maker.get();
  }
}
