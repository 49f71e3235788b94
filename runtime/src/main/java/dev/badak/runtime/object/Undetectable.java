package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.NULL;

/**
 * A host's function that {@code typeof}, {@code ==} and conditions take for undefined, as they do a
 * browser's {@code document.all} (ECMA-262 #sec-IsHTMLDDA-internal-slot). Calling it gives null.
 */
public final class Undetectable extends JsFunction {
  private Undetectable(Realm realm) {
    super(
        realm.intrinsic(Intrinsic.FUNCTION_PROTOTYPE),
        realm,
        new Code() {
          @Override
          public Object callN(JsFunction callee, Object self, Object[] arguments) {
            return NULL;
          }
        });
  }

  /**
   * Make the first before any script runs: code that is built earlier assumes that there is none.
   */
  public static Undetectable create(Realm realm) {
    return realm.agent.attach(Undetectable.class, new Undetectable(realm));
  }

  public static boolean existsIn(Agent agent) {
    return agent.attachment(Undetectable.class) != null;
  }

  @Override
  public boolean isConstructor() {
    return false;
  }
}
