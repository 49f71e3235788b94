package dev.badak.node.http;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.http.MessageParser.Event;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link MessageParser} as JavaScript drives it. Only the runtime's own files get hold of one, so
 * receivers are not checked.
 */
final class ParserHandle extends JsObject {
  // What next() returns.
  static final int NOTHING = 0;
  static final int HEAD = 1;
  static final int BODY = 2;
  static final int END = 3;
  static final int FAULT = 4;

  private final MessageParser parser;
  private @Nullable Fault fault;

  /** Where the latest input starts in its array. */
  private int origin;

  /** When the awaited message began, or else the connection, if there has been no message yet. */
  private long awaitedSince = System.nanoTime();

  private boolean isAwaiting = true;
  private boolean isMessageTimed;

  ParserHandle(JsObject prototype, MessageParser parser) {
    super(prototype);
    this.parser = parser;
  }

  private static MessageParser parserOf(Object self) {
    return ((ParserHandle) self).parser;
  }

  @Builtin(name = "feed")
  static void feed(Realm realm, Object self, Object chunk) {
    ParserHandle handle = (ParserHandle) self;
    BufferView view = Buffers.requireView("chunk", chunk);
    if (handle.fault != null || view.isOutOfBounds()) {
      return;
    }
    ByteRange range = ByteRange.of(view);
    handle.parser.feed(range.bytes, range.start, range.length());
    handle.origin = handle.parser.input.end - range.length();
  }

  /** Once it has given {@code FAULT}, it gives nothing else. */
  @Builtin(name = "next")
  static int next(Realm realm, Object self) {
    ParserHandle handle = (ParserHandle) self;
    if (handle.fault == null) {
      try {
        return handle.report(handle.parser.next());
      } catch (Fault fault) {
        handle.fault = fault;
        handle.parser.input.clear();
        handle.startTiming();
      }
    }
    return FAULT;
  }

  private int report(Event event) {
    if (event == Event.END) {
      isAwaiting = false;
      isMessageTimed = false;
      return END;
    } else if (event != Event.NOTHING) {
      return event == Event.HEAD ? HEAD : BODY;
    } else if (parser.isInMessage()) {
      startTiming();
    }
    return NOTHING;
  }

  /** A message that comes in one piece never gets here, and costs no reading of the clock. */
  private void startTiming() {
    if (!isMessageTimed) {
      awaitedSince = System.nanoTime();
      isAwaiting = true;
      isMessageTimed = true;
    }
  }

  /** For how many milliseconds a message has been awaited; zero if none is. */
  @Builtin(name = "waited")
  static double waited(Realm realm, Object self) {
    ParserHandle handle = (ParserHandle) self;
    return handle.isAwaiting ? (System.nanoTime() - handle.awaitedSince) / 1e6 : 0;
  }

  /** Says that the input is over, and whether {@code next} has news of that. */
  @Builtin(name = "finish")
  static boolean finish(Realm realm, Object self) {
    ParserHandle handle = (ParserHandle) self;
    if (handle.fault != null) {
      return false;
    }
    try {
      handle.parser.finish();
    } catch (Fault fault) {
      handle.fault = fault;
    }
    return true;
  }

  @Builtin(name = "error")
  static Object error(Realm realm, Object self) {
    ParserHandle handle = (ParserHandle) self;
    Fault fault = handle.fault;
    if (fault == null) {
      return UNDEFINED;
    }
    JsObject error =
        Errors.create(realm, Intrinsic.ERROR_PROTOTYPE, "Parse Error: " + fault.reason);
    error.put("bytesParsed", Math.max(fault.position - handle.origin, 0));
    error.put("code", "HPE_" + fault.code);
    error.put("reason", fault.reason);
    return error;
  }

  @Builtin(name = "isInMessage")
  static boolean isInMessage(Realm realm, Object self) {
    return parserOf(self).isInMessage();
  }

  @Builtin(name = "skipBody")
  static void skipBody(Realm realm, Object self) {
    parserOf(self).skipBody();
  }

  @Builtin(name = "method")
  static Object method(Realm realm, Object self) {
    return parserOf(self).startLine.method;
  }

  /** The target of a request, or the reason of a response. */
  @Builtin(name = "text")
  static Object text(Realm realm, Object self) {
    return parserOf(self).startLine.text;
  }

  @Builtin(name = "status")
  static int status(Realm realm, Object self) {
    return parserOf(self).startLine.status;
  }

  /** Ten times the major version, plus the minor one. */
  @Builtin(name = "version")
  static int version(Realm realm, Object self) {
    return parserOf(self).startLine.version;
  }

  @Builtin(name = "traits")
  static int traits(Realm realm, Object self) {
    return parserOf(self).fields.traits;
  }

  /** Names and values by turns: must be called after every {@code HEAD}. */
  @Builtin(name = "takeHeaders")
  static Object takeHeaders(Realm realm, Object self) {
    return JsArray.of(realm, parserOf(self).fields.take());
  }

  /** The same after every {@code END}, or undefined if there are none. */
  @Builtin(name = "takeTrailers")
  static Object takeTrailers(Realm realm, Object self) {
    return parserOf(self).fields.isEmpty() ? UNDEFINED : takeHeaders(realm, self);
  }

  /** The bytes of a {@code BODY}, in a buffer of their own. */
  @Builtin(name = "piece")
  static Object piece(Realm realm, Object self) {
    Cursor input = parserOf(self).input;
    int length = parserOf(self).pieceLength;
    return Buffers.of(realm).wrap(Arrays.copyOfRange(input.bytes, input.at - length, input.at));
  }

  /** The input that has not been read, which it gives up. */
  @Builtin(name = "takeRest")
  static Object takeRest(Realm realm, Object self) {
    Cursor input = parserOf(self).input;
    byte[] rest = Arrays.copyOfRange(input.bytes, input.at, input.end);
    input.clear();
    return Buffers.of(realm).wrap(rest);
  }
}
