package dev.badak.embed.api;

import dev.badak.embed.Engine;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsError;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Turns what either language throws into what the other can catch. */
final class Failures {
  /** Holds the exception that an error stands for, where no script can reach it. */
  private static final Symbol JAVA_CAUSE = Symbol.privateName("java cause");

  private static final int MAX_CAUSES = 16;
  private static final String SYNTAX_ERROR = "SyntaxError: ";

  private Failures() {}

  static JavaScriptException toJava(Session session, Object thrown) {
    Value value = Value.of(session, thrown);
    String message = Errors.describe(thrown);
    String stack = message;
    try {
      if (thrown instanceof JsObject object && !(thrown instanceof JsError)) {
        message = textOr(object.get("message"), message);
        stack = message;
      }
      if (thrown instanceof JsObject object) {
        stack = textOr(object.get("stack"), stack);
      }
    } catch (JsException | StackOverflowError fromAGetter) {
      // The first failure is the one to report.
    }
    return new JavaScriptException(
        message, stack, Engine.syntaxExcerpt(thrown), value, javaCause(thrown));
  }

  /** What to throw at a script when Java code that it called has failed. */
  static RuntimeException toThrow(Session session, Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    } else if (failure instanceof Termination || failure instanceof JsException) {
      return (RuntimeException) failure;
    } else if (failure instanceof InterruptedException) {
      Thread.currentThread().interrupt();
    }
    session.throwIfStopped();
    return new JsException(toScript(session, failure));
  }

  /** The value that a script sees for a Java exception: an error with only its message. */
  static Object toScript(Session session, Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause != null
        && (failure instanceof CompletionException || failure instanceof ExecutionException)) {
      return toScript(session, cause);
    }
    String message = failure.getMessage() == null ? "Java exception" : failure.getMessage();
    Intrinsic type = Intrinsic.ERROR_PROTOTYPE;
    if (failure instanceof JavaScriptException passing) {
      Value thrown = passing.thrown();
      if (thrown != null && thrown.fits(session)) {
        return thrown.raw;
      } else if (message.startsWith(SYNTAX_ERROR)) {
        type = Intrinsic.SYNTAX_ERROR_PROTOTYPE;
        message = message.substring(SYNTAX_ERROR.length());
      }
    } else if (failure instanceof ClassCastException) {
      type = Intrinsic.TYPE_ERROR_PROTOTYPE;
    }
    JsError error = Errors.create(session.realm(), type, message);
    error.put(JAVA_CAUSE, failure);
    return error;
  }

  private static @Nullable Throwable javaCause(Object thrown) {
    Object link = thrown;
    for (int i = 0; i < MAX_CAUSES && link instanceof JsError error; i++) {
      if (error.ownStored(JAVA_CAUSE) instanceof Throwable cause) {
        return cause;
      }
      link = error.ownStored("cause");
    }
    return null;
  }

  private static String textOr(Object value, String otherwise) {
    return Strings.isString(value) ? Strings.flat(value) : otherwise;
  }
}
