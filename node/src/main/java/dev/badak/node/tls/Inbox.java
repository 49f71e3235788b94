package dev.badak.node.tls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The bytes that have arrived and are not yet decrypted, seen as records (RFC 8446, 5.1). */
final class Inbox {
  static final int ALERT = 21;
  static final int HANDSHAKE = 22;
  static final int HEADER_SIZE = 5;

  private static final int CHANGE_CIPHER_SPEC = 20;
  private static final int APPLICATION_DATA = 23;
  private static final int LARGEST_CONTENT = (1 << 14) + 2048;

  private ByteBuffer bytes = ByteBuffer.allocate(0);

  /** Keeps the array, which the engine will overwrite. */
  void add(byte[] more) {
    if (!bytes.hasRemaining()) {
      bytes = ByteBuffer.wrap(more);
      return;
    }
    if (bytes.capacity() - bytes.limit() < more.length) {
      int size = bytes.remaining();
      bytes = ByteBuffer.allocate(size + Math.max(size, more.length)).put(bytes).flip();
    }
    int end = bytes.limit();
    bytes.limit(end + more.length).put(end, more);
  }

  int size() {
    return bytes.remaining();
  }

  /** The whole record that starts so many bytes in, or null if it has not all arrived. */
  @Nullable ByteBuffer recordAt(int offset) {
    if (size() - offset < HEADER_SIZE) {
      return null;
    }
    int start = bytes.position() + offset;
    int type = bytes.get(start);
    if (type < CHANGE_CIPHER_SPEC || type > APPLICATION_DATA || bytes.get(start + 1) != 3) {
      throw otherProtocol(start).create();
    }
    int length = bytes.getChar(start + 3);
    if (length > LARGEST_CONTENT) {
      throw SslErrors.PACKET_LENGTH_TOO_LONG.create();
    }
    return size() - offset < HEADER_SIZE + length ? null : bytes.slice(start, HEADER_SIZE + length);
  }

  private SslErrors otherProtocol(int start) {
    String text = new String(bytes.array(), start, HEADER_SIZE, ISO_8859_1);
    if (text.matches("GET .|PUT .|POST |HEAD ")) {
      return SslErrors.HTTP_REQUEST;
    }
    return text.equals("CONNE") ? SslErrors.HTTPS_PROXY_REQUEST : SslErrors.WRONG_VERSION_NUMBER;
  }

  /** An idle connection keeps no buffer. */
  void drop(int count) {
    bytes = count == size() ? ByteBuffer.allocate(0) : bytes.position(bytes.position() + count);
  }
}
