package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.interrupt.Allowance;
import dev.badak.runtime.interrupt.CallDepth;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.NumberText;
import dev.badak.runtime.value.Strings;
import java.math.BigInteger;

/** The errors that the engine throws. Each belongs to the realm of the running function. */
public final class Errors {
  private static final String OVERFLOW = "Maximum call stack size exceeded";

  private static final int SMALL_BIGINT_BITS = 4096;

  private Errors() {}

  public static JsException typeError(String message) {
    return of(Intrinsic.TYPE_ERROR_PROTOTYPE, message);
  }

  public static JsException rangeError(String message) {
    return of(Intrinsic.RANGE_ERROR_PROTOTYPE, message);
  }

  public static JsException referenceError(String message) {
    return of(Intrinsic.REFERENCE_ERROR_PROTOTYPE, message);
  }

  public static JsException syntaxError(String message) {
    return of(Intrinsic.SYNTAX_ERROR_PROTOTYPE, message);
  }

  /** The length, unless no string can have it. */
  public static int checkStringLength(long length) {
    if (length > Strings.MAX_LENGTH) {
      throw rangeError("Invalid string length");
    }
    Allowance.reserve(length);
    return (int) length;
  }

  /**
   * Precedes work on a BigInt of so many bits. Nothing can interrupt the JDK's arithmetic, so this
   * is also where a series of long operations polls.
   */
  public static void checkBigIntSize(double bits) {
    if (bits > SMALL_BIGINT_BITS) {
      Agent agent = Agent.current();
      agent.interrupts.poll();
      if (bits > agent.options.count(Option.MAX_BIGINT_BITS)) {
        throw rangeError("Maximum BigInt size exceeded");
      }
      Allowance.reserve((long) bits / Byte.SIZE);
    }
  }

  /** Precedes work on a BigInt that exists, and gives it back. */
  public static BigInteger checkBigInt(BigInteger value) {
    checkBigIntSize(value.bitLength());
    return value;
  }

  public static JsException of(Intrinsic prototype, String message) {
    return new JsException(create(Agent.current().realm, prototype, message));
  }

  public static JsError create(Realm realm, Intrinsic prototype, String message) {
    JsError error = new JsError(realm.intrinsic(prototype));
    realm.agent.library.completeError(realm, error, message);
    return error;
  }

  /**
   * The value that a script sees for a {@link JsException} or a {@link StackOverflowError}.
   * Whatever catches the first on a script's behalf catches the second too.
   */
  public static Object caught(Throwable thrown) {
    if (thrown instanceof JsException exception) {
      return exception.value();
    }
    StackRoom.ensureAmple();
    CallDepth limit = Agent.current().depthLimit();
    if (limit != null) {
      throw limit.exceeded();
    }
    return rangeError(OVERFLOW).value();
  }

  /**
   * Like {@link #caught(Throwable)}, for a {@code catch} or {@code finally} of a script, which must
   * run even where there is no room to make an error. See {@link #reserveOverflow}.
   */
  public static Object caught(Throwable thrown, Realm realm) {
    try {
      return caught(thrown);
    } catch (StackOverflowError again) {
      if (realm.spareOverflow == null || realm.agent.depthLimit() != null) {
        throw again;
      }
      return realm.spareOverflow;
    }
  }

  /** Makes the error that stands for a stack overflow when no new one can be made. */
  public static void reserveOverflow(Realm realm) {
    if (realm.spareOverflow == null) {
      realm.spareOverflow = create(realm, Intrinsic.RANGE_ERROR_PROTOTYPE, OVERFLOW);
    }
  }

  /** A short text of the value for a message. It runs no JavaScript. */
  public static String describe(Object value) {
    if (value instanceof JsFunction function) {
      return function.sourceText();
    } else if (value instanceof JsArray) {
      return "[object Array]";
    } else if (value instanceof JsError error) {
      String message = plainText(error, "message");
      return plainText(error, "name") + (message.isEmpty() ? "" : ": " + message);
    } else if (value instanceof JsObject object) {
      String name = constructorName(object);
      return name.isEmpty() ? "[object Object]" : "#<" + name + ">";
    }
    return value instanceof Double number ? NumberText.format(number) : value.toString();
  }

  /** The name of the object's constructor, or else an empty string. It runs no JavaScript. */
  public static String constructorName(JsObject object) {
    return plainValue(object, "constructor") instanceof JsFunction type
        ? plainText(type, "name")
        : "";
  }

  private static String plainText(JsObject object, String key) {
    Object value = plainValue(object, key);
    return Strings.isString(value) ? Strings.flat(value) : "";
  }

  private static Object plainValue(JsObject object, String key) {
    for (JsObject link = object;
        link != null && !link.intercepts(key);
        link = link.shape.prototype) {
      Object stored = link.ownStored(key);
      if (stored != null) {
        return stored;
      }
    }
    return UNDEFINED;
  }
}
