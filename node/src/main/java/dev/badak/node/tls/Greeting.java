package dev.badak.node.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the peer says in the clear at the start of a handshake. A server must know it before it has
 * an engine, as the program may take its time over choosing a certificate. Nothing is checked here:
 * the engine reads the same bytes afterwards, and rejects what is malformed.
 */
final class Greeting {
  private static final int LONGEST = 1 << 16;
  private static final int MESSAGE_HEADER_SIZE = 4;
  private static final int VERSION_AND_RANDOM_SIZE = 34;

  private static final int CLIENT_HELLO = 1;
  private static final int SERVER_HELLO = 2;
  private static final int SERVER_KEY_EXCHANGE = 12;

  private static final int SERVER_NAME = 0;
  private static final int SIGNATURE_ALGORITHMS = 13;
  private static final int APPLICATION_PROTOCOLS = 16;
  private static final int KEY_SHARE = 51;
  private static final int NAMED_CURVE = 3;

  @Nullable String serverName;
  final List<String> protocols = new ArrayList<>();
  final List<Integer> signatureSchemes = new ArrayList<>();

  /** The number of the server's key exchange group, or zero. */
  int group;

  /** The size of the server's own Diffie-Hellman prime, or zero. */
  int primeBits;

  private @Nullable Messages messages = new Messages();

  boolean isComplete() {
    return messages == null;
  }

  /** Takes each record in turn, and leaves its position alone. */
  void read(ByteBuffer record) {
    Messages known = messages;
    if (known == null) {
      return;
    }
    int length = record.remaining() - Inbox.HEADER_SIZE;
    if (record.get(0) != Inbox.HANDSHAKE || length == 0 || known.size() > LONGEST) {
      messages = null;
      return;
    }
    known.write(record.array(), record.arrayOffset() + Inbox.HEADER_SIZE, length);
    try {
      for (ByteBuffer next = known.next(); next != null; next = known.next()) {
        readMessage(next);
      }
    } catch (BufferUnderflowException | IndexOutOfBoundsException malformed) {
      messages = null;
    }
  }

  private void readMessage(ByteBuffer message) {
    int type = message.getInt() >>> 24;
    if (type == SERVER_KEY_EXCHANGE) {
      // A prime whose length began with this byte would have over 6000 bits.
      if (message.get(message.position()) == NAMED_CURVE) {
        group = message.getChar(message.position() + 1);
      } else {
        primeBits = message.getChar() * Byte.SIZE;
      }
    } else if (type == CLIENT_HELLO || type == SERVER_HELLO) {
      take(message, VERSION_AND_RANDOM_SIZE);
      shortVector(message);
      take(message, type == CLIENT_HELLO ? message.getChar() : 2);
      take(message, type == CLIENT_HELLO ? Byte.toUnsignedInt(message.get()) : 1);
      ByteBuffer extensions = message.hasRemaining() ? vector(message) : message;
      while (extensions.hasRemaining()) {
        readExtension(type == CLIENT_HELLO, extensions.getChar(), vector(extensions));
      }
    }
    if (type == CLIENT_HELLO || group != 0) {
      messages = null;
    }
  }

  private void readExtension(boolean isFromClient, int type, ByteBuffer content) {
    if (!isFromClient) {
      group = type == KEY_SHARE ? content.getChar() : group;
    } else if (type == SERVER_NAME) {
      ByteBuffer names = vector(content);
      serverName = names.get() == 0 ? textOf(vector(names)) : null;
    } else if (type == APPLICATION_PROTOCOLS) {
      for (ByteBuffer names = vector(content); names.hasRemaining(); ) {
        protocols.add(textOf(shortVector(names)));
      }
    } else if (type == SIGNATURE_ALGORITHMS) {
      for (ByteBuffer schemes = vector(content); schemes.hasRemaining(); ) {
        signatureSchemes.add((int) schemes.getChar());
      }
    }
  }

  private static ByteBuffer vector(ByteBuffer from) {
    return take(from, from.getChar());
  }

  private static ByteBuffer shortVector(ByteBuffer from) {
    return take(from, Byte.toUnsignedInt(from.get()));
  }

  private static ByteBuffer take(ByteBuffer from, int length) {
    ByteBuffer part = from.slice(from.position(), length);
    from.position(from.position() + length);
    return part;
  }

  private static String textOf(ByteBuffer bytes) {
    return ISO_8859_1.decode(bytes).toString();
  }

  /** A message may span records, and a record may hold several. */
  private static final class Messages extends ByteArrayOutputStream {
    private int start;

    @Nullable ByteBuffer next() {
      ByteBuffer rest = ByteBuffer.wrap(buf, start, count - start);
      if (rest.remaining() < MESSAGE_HEADER_SIZE) {
        return null;
      }
      int length = MESSAGE_HEADER_SIZE + (rest.getInt(start) & 0xff_ffff);
      if (rest.remaining() < length) {
        return null;
      }
      start += length;
      return take(rest, length);
    }
  }
}
