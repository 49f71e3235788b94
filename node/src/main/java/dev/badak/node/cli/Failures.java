package dev.badak.node.cli;

import dev.badak.embed.Engine;
import dev.badak.node.inspect.InspectOptions;
import dev.badak.node.inspect.Inspector;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The report of whatever ended a run early. */
final class Failures {
  private Failures() {}

  /** For a value that a script threw and nothing caught. */
  static String ofScript(Realm realm, Object thrown) {
    String text;
    try {
      text = Inspector.inspect(realm, thrown, InspectOptions.DEFAULTS);
      if (thrown instanceof JsError error) {
        text = withoutBrackets(text, Errors.describe(error.get("stack")));
      }
    } catch (JsException | StackOverflowError fromItsGetters) {
      text = Errors.describe(thrown);
    }
    String excerpt = Engine.syntaxExcerpt(thrown);
    if (excerpt != null) {
      return excerpt.stripTrailing() + "\n\n" + text;
    }
    return thrown instanceof JsError ? text : "Uncaught " + text;
  }

  /** Inspection brackets a stack that has no frames, which helps only inside other output. */
  private static String withoutBrackets(String text, String stack) {
    return text.startsWith("[" + stack + "]") ? stack + text.substring(stack.length() + 2) : text;
  }

  /** For a fault that no script can catch. */
  static String ofJava(Throwable fault, boolean showsStack) {
    String message =
        fault instanceof OutOfMemoryError
            ? "badak: JavaScript heap out of memory (the limit is "
                + (Runtime.getRuntime().maxMemory() >> 20)
                + " MB; the JVM's -Xmx raises it)"
            : "badak: internal error: "
                + fault.getClass().getSimpleName()
                + (fault.getMessage() == null ? "" : ": " + fault.getMessage())
                + "\nThis is a bug in Badak. Run with --java-stack for the details to report.";
    if (!showsStack) {
      return message;
    }
    StringWriter stack = new StringWriter();
    fault.printStackTrace(new PrintWriter(stack));
    return message + "\n" + stack.toString().stripTrailing();
  }
}
