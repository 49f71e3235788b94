package dev.badak.node.http;

import static dev.badak.node.http.Trait.HAS_CONTENT_LENGTH;
import static dev.badak.node.http.Trait.HAS_TRANSFER_ENCODING;
import static dev.badak.node.http.Trait.IS_CHUNKED;

import dev.badak.node.http.Fault.Code;
import dev.badak.node.http.FieldName.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * The headers or the trailers of a message, a line at a time (RFC 9112, sections 5 and 6). A line
 * changes nothing until all of it has been read, as it may have to be read again.
 */
final class FieldSection {
  /** The {@link Trait}s of the message so far. */
  int traits;

  long contentLength;

  /** How many more bytes of names and values would be too many. */
  int room;

  private final FieldNames names;
  private final Validation validation;
  private final boolean isRequest;
  private final int mostFields;
  private final List<Object> namesAndValues = new ArrayList<>();

  FieldSection(FieldNames names, Validation validation, boolean isRequest, int mostFields) {
    this.names = names;
    this.validation = validation;
    this.isRequest = isRequest;
    this.mostFields = mostFields;
  }

  static Fault overflow(Cursor in) {
    return in.fault(Code.HEADER_OVERFLOW, "Header overflow");
  }

  /** The names and values by turns, which it then forgets. */
  Object[] take() {
    Object[] taken = namesAndValues.toArray();
    namesAndValues.clear();
    return taken;
  }

  boolean isEmpty() {
    return namesAndValues.isEmpty();
  }

  /** False for the empty line that ends the section. */
  boolean readLine(Cursor in) {
    int start = in.at;
    if (in.skip(Alphabet.TOKEN) > 0) {
      readField(in, start);
    } else if (Alphabet.BLANK.has(in.peek())) {
      readContinuation(in);
    } else if (in.peek() == '\n' && validation != Validation.INSECURE) {
      throw in.fault(Code.INVALID_HEADER_TOKEN, "Invalid header field char");
    } else if (validation.takeLineEnd(in, Code.STRICT, "after headers")) {
      return false;
    } else {
      throw in.unexpected(Code.INVALID_HEADER_TOKEN, "Invalid header token");
    }
    return true;
  }

  private void readField(Cursor in, int start) {
    if (in.at - start >= room || namesAndValues.size() / 2 >= mostFields) {
      throw overflow(in);
    } else if (in.peek() != ':') {
      throw in.unexpected(Code.INVALID_HEADER_TOKEN, "Invalid header token");
    }
    FieldName name = names.of(in, start);
    in.at++;
    int valueStart = in.at;
    String value = readValue(in, name.text.length());
    if (name.role == Role.CONTENT_LENGTH) {
      contentLength = lengthOf(value, valueStart);
    } else if (name.role == Role.TRANSFER_ENCODING) {
      checkCodings(value, valueStart);
      traits &= ~IS_CHUNKED.bit;
    }
    traits |=
        name.role == Role.PROXY_CONNECTION ? Trait.ofConnection(value) : Trait.of(name, value);
    namesAndValues.add(name.text);
    namesAndValues.add(value);
  }

  private String readValue(Cursor in, int nameLength) {
    in.skip(Alphabet.BLANK);
    int start = in.at;
    int size = nameLength + in.skip(validation.received);
    if (size >= room) {
      throw overflow(in);
    }
    int end = in.at;
    if (!validation.takeLineEnd(in, Code.LF_EXPECTED, "after header value")) {
      throw in.unexpected(Code.INVALID_HEADER_TOKEN, "Invalid header value char");
    }
    room -= size;
    while (end > start && Alphabet.BLANK.has(in.bytes[end - 1])) {
      end--;
    }
    return in.text(start, end);
  }

  /** An obsolete way to go on with the last value, which must not be one that frames the body. */
  private void readContinuation(Cursor in) {
    int last = namesAndValues.size() - 1;
    if (last < 0) {
      throw in.fault(Code.UNEXPECTED_SPACE, "Unexpected space after start line");
    }
    Role role = names.of((String) namesAndValues.get(last - 1)).role;
    if (validation != Validation.INSECURE
        || role == Role.CONTENT_LENGTH
        || role == Role.TRANSFER_ENCODING) {
      throw in.fault(Code.INVALID_HEADER_TOKEN, "Unexpected whitespace after header value");
    }
    String more = readValue(in, 1);
    namesAndValues.set(last, (namesAndValues.get(last) + " " + more).strip());
  }

  private long lengthOf(String value, int position) {
    if (HAS_CONTENT_LENGTH.isIn(traits)) {
      throw new Fault(Code.UNEXPECTED_CONTENT_LENGTH, "Duplicate Content-Length", position);
    }
    String problem = value.isEmpty() ? "Empty Content-Length" : null;
    long length = 0;
    for (int i = 0; i < value.length() && problem == null; i++) {
      int digit = value.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        problem = "Invalid character in Content-Length";
      } else if (length > (Long.MAX_VALUE - digit) / 10) {
        problem = "Content-Length overflow";
      } else {
        length = 10 * length + digit;
      }
    }
    if (HAS_TRANSFER_ENCODING.isIn(traits) && validation != Validation.INSECURE) {
      problem = "Content-Length can't be present with Transfer-Encoding";
    }
    if (problem != null) {
      throw new Fault(Code.INVALID_CONTENT_LENGTH, problem, position);
    }
    return length;
  }

  /** In a request, nothing may follow "chunked", in this field or in a later one. */
  private void checkCodings(String value, int position) {
    String problem = value.isEmpty() ? "Empty Transfer-Encoding" : null;
    if (validation != Validation.INSECURE) {
      String earlier = value.substring(0, value.lastIndexOf(',') + 1);
      if (HAS_CONTENT_LENGTH.isIn(traits)) {
        problem = "Transfer-Encoding can't be present with Content-Length";
      } else if (isRequest && (IS_CHUNKED.isIn(traits) || Trait.lists(earlier, "chunked"))) {
        problem = "Invalid `Transfer-Encoding` header value";
      }
    }
    if (problem != null) {
      throw new Fault(Code.INVALID_TRANSFER_ENCODING, problem, position);
    }
  }
}
