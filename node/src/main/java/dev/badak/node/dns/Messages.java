package dev.badak.node.dns;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static io.netty.handler.codec.dns.DefaultDnsRecordDecoder.decodeName;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.net.Address;
import dev.badak.runtime.buffer.JsArrayBuffer;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Numbers;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.CodecException;
import io.netty.handler.codec.dns.DefaultDnsQuestion;
import io.netty.handler.codec.dns.DnsRecordEncoder;
import io.netty.handler.codec.dns.DnsRecordType;

/** The queries and responses of RFC 1035. Netty writes questions, and expands compressed names. */
final class Messages {
  private static final int RECURSION_DESIRED = 0x100;
  private static final int HEADER_BYTES = 12;
  private static final int TYPE_AND_CLASS_BYTES = 4;
  private static final int LONGEST_NAME = 255;
  private static final int INTERNET = 1;

  private final Realm realm;
  private final ByteBuf message;

  private Messages(Realm realm, byte[] bytes) {
    this.realm = realm;
    this.message = Unpooled.wrappedBuffer(bytes);
  }

  /** A buffer, or undefined if the name cannot be asked about. */
  @SuppressWarnings("CatchingUnchecked") // The encoder declares Exception.
  static Object query(Realm realm, int id, String name, int type) {
    int room = HEADER_BYTES + LONGEST_NAME + TYPE_AND_CLASS_BYTES;
    ByteBuf out = Unpooled.wrappedBuffer(new byte[room]).clear();
    out.writeShort(id).writeShort(RECURSION_DESIRED).writeShort(1).writeZero(6);
    try {
      DefaultDnsQuestion question =
          new DefaultDnsQuestion(name.isEmpty() ? "." : name, DnsRecordType.valueOf(type));
      DnsRecordEncoder.DEFAULT.encodeQuestion(question, out);
    } catch (Exception badName) {
      return UNDEFINED;
    }
    return Buffers.of(realm).wrap(ByteBufUtil.getBytes(out));
  }

  /**
   * A response's answers, each with its type's number, a ttl and a value; undefined if malformed.
   */
  static Object answers(Realm realm, byte[] bytes) {
    try {
      return new Messages(realm, bytes).readAnswers();
    } catch (CodecException | IndexOutOfBoundsException | IllegalArgumentException malformed) {
      return UNDEFINED;
    }
  }

  private JsArray readAnswers() {
    message.skipBytes(HEADER_BYTES);
    for (int questions = message.getUnsignedShort(4); questions > 0; questions--) {
      decodeName(message);
      message.skipBytes(TYPE_AND_CLASS_BYTES);
    }
    JsArray answers = JsArray.empty(realm);
    for (int count = message.getUnsignedShort(6); count > 0; count--) {
      decodeName(message);
      int type = message.readUnsignedShort();
      boolean isInternet = message.readUnsignedShort() == INTERNET;
      int ttl = message.readInt();
      int length = message.readUnsignedShort();
      int start = message.readerIndex();
      message.skipBytes(length);
      // A view of the whole, since a name may point to what came before.
      ByteBuf data = message.duplicate().setIndex(start, start + length);
      Object value = isInternet ? readValue(DnsRecordType.valueOf(type).name(), data) : UNDEFINED;
      if (value != UNDEFINED) {
        answers.append(object("type", type, "ttl", ttl, "value", value));
      }
    }
    return answers;
  }

  private Object readValue(String type, ByteBuf data) {
    return switch (type) {
      case "A" -> Address.of(bytes(data, 4), 0).text();
      case "AAAA" -> Address.of(bytes(data, 16), 0).text();
      case "CNAME", "NS", "PTR" -> name(data);
      case "MX" -> {
        int priority = data.readUnsignedShort();
        yield object("exchange", name(data), "priority", priority);
      }
      case "TXT" -> texts(data);
      case "SRV" -> service(data);
      case "SOA" -> authority(data);
      case "NAPTR" -> namingAuthority(data);
      case "CAA" -> object("critical", octet(data), text(data), data.toString(ISO_8859_1));
      case "TLSA" ->
          object(
              "certUsage", octet(data),
              "selector", octet(data),
              "match", octet(data),
              "data", JsArrayBuffer.wrap(realm, bytes(data, data.readableBytes())));
      default -> UNDEFINED;
    };
  }

  private JsArray texts(ByteBuf data) {
    JsArray texts = JsArray.empty(realm);
    while (data.isReadable()) {
      texts.append(text(data));
    }
    return texts;
  }

  private JsObject service(ByteBuf data) {
    int priority = data.readUnsignedShort();
    int weight = data.readUnsignedShort();
    int port = data.readUnsignedShort();
    return object("name", name(data), "port", port, "priority", priority, "weight", weight);
  }

  private JsObject authority(ByteBuf data) {
    return object(
        "nsname", name(data),
        "hostmaster", name(data),
        "serial", Numbers.box(data.readUnsignedInt()),
        "refresh", data.readInt(),
        "retry", data.readInt(),
        "expire", data.readInt(),
        "minttl", Numbers.box(data.readUnsignedInt()));
  }

  private JsObject namingAuthority(ByteBuf data) {
    int order = data.readUnsignedShort();
    int preference = data.readUnsignedShort();
    return object(
        "flags", text(data),
        "service", text(data),
        "regexp", text(data),
        "replacement", name(data),
        "order", order,
        "preference", preference);
  }

  /** Without the final dot. */
  private static String name(ByteBuf data) {
    String name = decodeName(data);
    return name.substring(0, name.length() - 1);
  }

  private static int octet(ByteBuf data) {
    return data.readUnsignedByte();
  }

  private static String text(ByteBuf data) {
    return new String(bytes(data, octet(data)), ISO_8859_1);
  }

  private static byte[] bytes(ByteBuf data, int count) {
    byte[] bytes = new byte[count];
    data.readBytes(bytes);
    return bytes;
  }

  private JsObject object(Object... namesAndValues) {
    JsObject object = realm.newObject();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.put(Conversions.toPropertyKey(namesAndValues[i]), namesAndValues[i + 1]);
    }
    return object;
  }
}
