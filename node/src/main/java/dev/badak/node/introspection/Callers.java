package dev.badak.node.introspection;

import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StackEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is calling. A user cannot mend a package, so some deprecations are silent there. */
public final class Callers {
  private Callers() {}

  /** Asks about the caller of {@code callee}, or else about the innermost JavaScript. */
  public static boolean isPackage(Realm realm, @Nullable JsFunction callee) {
    List<StackEntry> caller = realm.agent.evaluator().captureStack(1, callee);
    return !caller.isEmpty()
        && caller.getFirst().location().file().replace('\\', '/').contains("/node_modules/");
  }
}
