package dev.badak.stdlib.typedarray;

import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of decoding text to bytes. What came before a fault is kept, since the methods that
 * fill an existing array write it before they throw.
 *
 * @param read how many characters the bytes stand for
 * @param written how many of the bytes are in use
 * @param problem the message of the SyntaxError, if the text has a fault
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and handed on to save a copy.
record Decoded(int read, byte[] bytes, int written, @Nullable String problem) {
  JsTypedArray toArray(Realm realm) {
    check();
    return JsTypedArray.wrap(
        realm, written == bytes.length ? bytes : Arrays.copyOf(bytes, written));
  }

  /** Returns the {@code {read, written}} that a script gets. */
  JsObject writeTo(Realm realm, JsTypedArray target) {
    target.buffer.write(target.byteOffset, bytes, 0, written);
    check();
    JsObject result = realm.newObject();
    result.put("read", read);
    result.put("written", written);
    return result;
  }

  private void check() {
    if (problem != null) {
      throw Errors.syntaxError(problem);
    }
  }
}
