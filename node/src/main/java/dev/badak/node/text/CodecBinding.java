package dev.badak.node.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.node.encoding.Utf8;
import dev.badak.node.error.NodeErrors;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Oddball;
import dev.badak.runtime.value.Strings;

/** What {@code string_decoder}, {@code TextDecoder} and {@code TextEncoder} do with bytes. */
public final class CodecBinding {
  private CodecBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    CodecBindingTable.install(realm, binding);
    return binding;
  }

  @Builtin(name = "createPieceDecoder")
  static Object createPieceDecoder(Realm realm, Object self, Object name) {
    boolean isLeftOut = Oddball.isNullish(name) || Equality.strict(name, "");
    PieceDecoder decoder = new PieceDecoder(isLeftOut ? Encoding.UTF8 : Encoding.of(name));
    decoder.put("encoding", decoder.encoding.toString());
    return decoder;
  }

  @Builtin(name = "writePiece")
  static Object writePiece(Realm realm, Object self, Object decoder, Object piece) {
    ByteRange bytes = ByteRange.of(Buffers.requireView("buf", piece));
    return pieces(decoder).write(bytes);
  }

  @Builtin(name = "endPieces")
  static Object endPieces(Realm realm, Object self, Object decoder) {
    return pieces(decoder).end();
  }

  @Builtin(name = "heldBytes")
  static Object heldBytes(Realm realm, Object self, Object decoder) {
    return Buffers.of(realm).wrap(pieces(decoder).held());
  }

  @Builtin(name = "awaitedBytes")
  static int awaitedBytes(Realm realm, Object self, Object decoder) {
    return pieces(decoder).awaited();
  }

  private static PieceDecoder pieces(Object value) {
    if (value instanceof PieceDecoder decoder) {
      return decoder;
    }
    throw NodeErrors.invalidThis("StringDecoder");
  }

  /** The label is trimmed and in lower case. Gives undefined if it names no encoding. */
  @Builtin(name = "encodingName")
  static Object encodingName(Realm realm, Object self, Object label) {
    String name = WebEncodings.nameOf(Strings.flat(label));
    return name == null ? UNDEFINED : name;
  }

  @Builtin(name = "createWebDecoder")
  static Object createWebDecoder(
      Realm realm, Object self, Object name, Object fatal, Object keepsMark) {
    return new WebDecoder(Strings.flat(name), fatal.equals(true), keepsMark.equals(true));
  }

  @Builtin(name = "decode")
  static Object decode(Realm realm, Object self, Object decoder, Object input, Object isLast) {
    ByteRange bytes = ByteRange.ofSource(input);
    if (bytes == null) {
      throw NodeErrors.invalidType(
          "input", "an instance of SharedArrayBuffer, ArrayBuffer, or ArrayBufferView", input);
    }
    return ((WebDecoder) decoder).decode(bytes, isLast.equals(true));
  }

  @Builtin(name = "encode")
  static Object encode(Realm realm, Object self, Object text) {
    return JsTypedArray.wrap(realm, Utf8.encode(Strings.flat(text)));
  }

  @Builtin(name = "encodeInto")
  static Object encodeInto(Realm realm, Object self, Object source, Object destination) {
    String text = NodeErrors.requireString("src", source);
    if (!(destination instanceof JsTypedArray array) || array.type != ElementType.UINT8) {
      throw NodeErrors.invalidType("dest", "an instance of Uint8Array", destination);
    }
    // No character takes less than a byte; one more keeps a pair at the edge whole.
    int fitting = Math.min(text.length() - 1, array.length()) + 1;
    byte[] bytes = Utf8.encode(text.substring(0, fitting));
    int written = Encoding.UTF8.wholeCharacters(bytes, array.length());
    array.buffer.write(array.byteOffset, bytes, 0, written);
    JsObject result = realm.newObject();
    result.put(
        "read", written == bytes.length ? fitting : (int) Utf8.countUnits(bytes, 0, written));
    result.put("written", written);
    return result;
  }
}
