package dev.badak.node.process;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;

/** {@code process.stdout} or {@code process.stderr}. A write is complete when it returns. */
final class StandardStream extends JsObject {
  private final Output output;

  private StandardStream(JsObject prototype, Output output) {
    super(prototype);
    this.output = output;
  }

  static JsObject create(Realm realm, Output output, int descriptor) {
    JsObject prototype = realm.newObject();
    StandardStreamTable.install(realm, prototype);
    JsObject stream = new StandardStream(prototype, output);
    stream.put("fd", descriptor);
    output.exposeAs(stream);
    return stream;
  }

  @Builtin(name = "write", length = 3)
  static boolean write(Realm realm, Object self, Object chunk, Object encoding, Object callback) {
    Output output = Family.receiver(self, StandardStream.class, "write").output;
    if (chunk == NULL) {
      throw NodeErrors.typeError("ERR_STREAM_NULL_VALUES", "May not write null values to stream");
    } else if (!Strings.isString(chunk)) {
      output.write(Buffers.bytesOfView("chunk", chunk));
    } else if (encoding instanceof JsFunction || !Conversions.toBoolean(encoding)) {
      output.write(Strings.flat(chunk));
    } else {
      output.write(Encoding.of(encoding).toBytes(Strings.flat(chunk)));
    }
    if ((encoding instanceof JsFunction ? encoding : callback) instanceof JsFunction done) {
      Host.of(realm).nextTick(done, NULL);
    }
    return true;
  }
}
