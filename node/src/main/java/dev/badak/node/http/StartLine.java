package dev.badak.node.http;

import dev.badak.node.http.Fault.Code;
import java.util.List;

/** The first line of a request or of a response (RFC 9112, sections 3 and 4). */
final class StartLine {
  /** In the order by which {@code HTTPParser} numbers them. */
  static final List<String> METHODS =
      List.of(
          """
          DELETE GET HEAD POST PUT CONNECT OPTIONS TRACE COPY LOCK MKCOL MOVE PROPFIND PROPPATCH
          SEARCH UNLOCK BIND REBIND UNBIND ACL REPORT MKACTIVITY CHECKOUT MERGE M-SEARCH NOTIFY
          SUBSCRIBE UNSUBSCRIBE PATCH PURGE MKCALENDAR LINK UNLINK SOURCE QUERY\
          """
              .replace('\n', ' ')
              .split(" "));

  private static final List<String> PROTOCOLS = List.of("HTTP/", "RTSP/", "ICE/");
  private static final String HTTP2_PREFACE = "PRI * HTTP/2.0";

  /** Empty in a response. */
  String method = "";

  /** The target of a request, or the reason of a response. */
  String text = "";

  int status;

  /** Ten times the major version, plus the minor one. */
  int version;

  private final Validation validation;

  StartLine(Validation validation) {
    this.validation = validation;
  }

  void readRequest(Cursor in, int room) {
    if (in.peek() == 'P'
        && in.remaining() >= HTTP2_PREFACE.length()
        && in.bytes[in.at + 2] == 'I'
        && in.text(in.at, in.at + HTTP2_PREFACE.length()).equals(HTTP2_PREFACE)) {
      throw in.fault(Code.PAUSED_H2_UPGRADE, "Pause on PRI/Upgrade");
    }
    method = in.oneOf(METHODS, Code.INVALID_METHOD, "Invalid method encountered");
    in.expect(' ', Code.INVALID_METHOD, "Expected space after method");
    in.skip(Alphabet.SPACE);
    int start = in.at;
    String complaint = skipTarget(in);
    keepText(in, start, room);
    if (in.skip(Alphabet.SPACE) > 0) {
      readVersion(in);
    } else if (Alphabet.LINE_BREAK.has(in.peek())) {
      version = 9;
    } else {
      throw in.unexpected(Code.INVALID_URL, complaint);
    }
    if (in.take('\r')) {
      in.expect('\n', Code.STRICT, "Expected CRLF after version");
    } else if (validation != Validation.INSECURE || !in.take('\n')) {
      throw in.unexpected(Code.INVALID_VERSION, "Expected CRLF after version");
    }
  }

  void readResponse(Cursor in, int room) {
    readVersion(in);
    in.expect(' ', Code.INVALID_VERSION, "Expected space after version");
    status = 0;
    for (int i = 0; i < 3; i++) {
      status = 10 * status + in.digit(Code.INVALID_STATUS, "Invalid status code");
    }
    boolean hasReason = in.take(' ');
    int start = in.at;
    if (hasReason) {
      in.skip(Alphabet.LINE);
    }
    keepText(in, start, room);
    if (!validation.takeLineEnd(in, Code.STRICT, "after response line")) {
      throw in.unexpected(Code.INVALID_STATUS, "Invalid response status");
    }
  }

  private void keepText(Cursor in, int start, int room) {
    if (in.at - start >= room) {
      throw FieldSection.overflow(in);
    }
    text = in.text(start, in.at);
  }

  /** Gives the complaint to make if the target stops at a character that cannot follow it. */
  private String skipTarget(Cursor in) {
    int first = in.peek();
    if (first != '/' && first != '*') {
      if (!method.equals("CONNECT")) {
        if (in.skip(Alphabet.LETTER) == 0) {
          throw in.unexpected(Code.INVALID_URL, "Unexpected start char in url");
        }
        in.expect(':', Code.INVALID_URL, "Invalid characters in url");
        in.expect('/', Code.INVALID_URL, "Unexpected char in url schema");
        in.expect('/', Code.INVALID_URL, "Unexpected char in url schema");
      }
      in.skip(Alphabet.AUTHORITY);
      if (in.peek() != '/' && in.peek() != '?') {
        return "Unexpected char in url server";
      }
    }
    in.skip(Alphabet.PATH);
    return "Invalid char in url path";
  }

  private void readVersion(Cursor in) {
    in.oneOf(PROTOCOLS, Code.INVALID_CONSTANT, "Expected HTTP/, RTSP/ or ICE/");
    int major = in.digit(Code.INVALID_VERSION, "Invalid major version");
    in.expect('.', Code.INVALID_VERSION, "Expected dot");
    version = 10 * major + in.digit(Code.INVALID_VERSION, "Invalid minor version");
    boolean exists = version == 11 || version == 10 || version == 9 || version == 20;
    if (!exists && validation != Validation.INSECURE) {
      throw in.fault(Code.INVALID_VERSION, "Invalid HTTP version");
    }
  }
}
