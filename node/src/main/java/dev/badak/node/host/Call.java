package dev.badak.node.host;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A queued call of a function, in the async context of whoever asked for it. */
public final class Call implements Runnable {
  private final JsFunction function;
  private final Object self;
  private final Object[] arguments;
  private final @Nullable AsyncContext context;

  public Call(JsFunction function, Object[] arguments) {
    this(function, UNDEFINED, arguments, function.realm.agent.context);
  }

  public Call(
      JsFunction function, Object self, Object[] arguments, @Nullable AsyncContext context) {
    this.context = context;
    this.function = function;
    this.self = self;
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
    function.realm.agent.resume(context);
    function.apply(self, arguments);
  }
}
