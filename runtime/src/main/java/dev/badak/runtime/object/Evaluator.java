package dev.badak.runtime.object;

import dev.badak.runtime.event.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The interpreter, which lies above the runtime. Syntax errors are thrown as SyntaxErrors. */
public interface Evaluator {
  /** ECMA-262 #sec-performeval, called indirectly. */
  Object evalIndirectly(Realm realm, String source);

  /**
   * The function of the whole text that {@code new Function} or one of its kin has put together.
   *
   * @param parametersEnd the offset of the parenthesis that must close the parameters
   */
  JsFunction createDynamicFunction(Realm realm, String source, int parametersEnd);

  /**
   * The running JavaScript functions of both tiers, innermost first.
   *
   * @param below if given, frames down to and including its innermost one are left out
   */
  List<StackEntry> captureStack(int limit, @Nullable JsFunction below);

  /** Where the innermost function is; null if none is running. */
  @Nullable Location runningPlace();
}
