package dev.badak.node.http;

/** Why input is not HTTP. Codes and reasons are those that programs know from Node. */
final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  enum Code {
    CHUNK_EXTENSIONS_OVERFLOW,
    CLOSED_CONNECTION,
    CR_EXPECTED,
    HEADER_OVERFLOW,
    INVALID_CHUNK_SIZE,
    INVALID_CONSTANT,
    INVALID_CONTENT_LENGTH,
    INVALID_EOF_STATE,
    INVALID_HEADER_TOKEN,
    INVALID_METHOD,
    INVALID_STATUS,
    INVALID_TRANSFER_ENCODING,
    INVALID_URL,
    INVALID_VERSION,
    LF_EXPECTED,
    PAUSED_H2_UPGRADE,
    STRICT,
    UNEXPECTED_CONTENT_LENGTH,
    UNEXPECTED_SPACE
  }

  final Code code;
  final String reason;

  /** An index into the array that was being read. */
  final int position;

  Fault(Code code, String reason, int position) {
    super(reason, null, false, false);
    this.code = code;
    this.reason = reason;
    this.position = position;
  }

  Fault movedTo(int otherPosition) {
    return new Fault(code, reason, otherPosition);
  }
}
