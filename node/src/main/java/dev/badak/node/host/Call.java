package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import java.util.Arrays;

/** A queued call of a function. */
public final class Call implements Runnable {
  private final JsFunction function;
  private final Object[] arguments;

  public Call(JsFunction function, Object[] arguments) {
    this.function = function;
    this.arguments = arguments;
  }

  /** The arguments from an index on: those that a scheduling function passes to its callback. */
  public static Object[] rest(Object[] arguments, int from) {
    return from >= arguments.length
        ? Code.NO_ARGUMENTS
        : Arrays.copyOfRange(arguments, from, arguments.length);
  }

  @Override
  public void run() {
    function.apply(UNDEFINED, arguments);
  }
}
