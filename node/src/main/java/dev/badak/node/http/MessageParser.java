package dev.badak.node.http;

import static dev.badak.node.http.Trait.HAS_CONTENT_LENGTH;
import static dev.badak.node.http.Trait.HAS_TRANSFER_ENCODING;
import static dev.badak.node.http.Trait.HAS_UPGRADE;
import static dev.badak.node.http.Trait.IS_CHUNKED;
import static dev.badak.node.http.Trait.IS_PERSISTENT;
import static dev.badak.node.http.Trait.IS_UPGRADE;
import static dev.badak.node.http.Trait.SAYS_CLOSE;
import static dev.badak.node.http.Trait.SAYS_KEEP_ALIVE;
import static dev.badak.node.http.Trait.SAYS_UPGRADE;

import dev.badak.node.http.Cursor.Unfinished;
import dev.badak.node.http.Fault.Code;
import java.util.Arrays;

/**
 * Turns the bytes of a connection, cut up in any way, into the parts of its messages.
 *
 * <pre>
 *   feed(bytes)   next() = HEAD   next() = BODY ...   next() = END   next() = NOTHING
 * </pre>
 *
 * <p>The caller pulls, so it pauses, or hands the connection to another protocol, just by asking no
 * further. A line is nearly always read where it lies. One that the input cuts short is set aside,
 * and read again from its start when more has come.
 */
final class MessageParser {
  enum Event {
    NOTHING,
    HEAD,
    BODY,
    END
  }

  private enum State {
    BETWEEN_MESSAGES,
    START_LINE,
    HEADERS,
    AFTER_HEAD,
    COUNTED_BODY,
    BODY_UNTIL_CLOSE,
    CHUNK_SIZE,
    CHUNK_DATA,
    CHUNK_END,
    TRAILERS,
    AFTER_MESSAGE,
    AFTER_LAST_MESSAGE
  }

  /** What a line may have besides the bytes that count against a limit. */
  private static final int PUNCTUATION = 256;

  final Cursor input = new Cursor();
  final StartLine startLine;
  final FieldSection fields;

  /** After a {@code BODY}, that many bytes before the input's position are the piece. */
  int pieceLength;

  private final boolean isRequest;
  private final Validation validation;
  private final int maxHeaderSize;
  private final Cursor partialLine = new Cursor();
  private int lastAttempt;
  private State state = State.BETWEEN_MESSAGES;
  private long bodyLeft;

  MessageParser(
      FieldNames names,
      boolean isRequest,
      Validation validation,
      int maxHeaderSize,
      int mostFields) {
    this.isRequest = isRequest;
    this.validation = validation;
    this.maxHeaderSize = maxHeaderSize;
    this.startLine = new StartLine(validation);
    this.fields = new FieldSection(names, validation, isRequest, mostFields);
  }

  /** It reads the array in place, until {@link #next} gives {@code NOTHING}. */
  void feed(byte[] bytes, int from, int count) {
    if (input.remaining() == 0) {
      input.bytes = bytes;
      input.at = from;
      input.end = from + count;
    } else {
      input.bytes = Arrays.copyOfRange(input.bytes, input.at, input.end);
      input.at = 0;
      input.end = input.bytes.length;
      input.append(bytes, from, count);
    }
  }

  boolean isInMessage() {
    return state != State.BETWEEN_MESSAGES && state != State.AFTER_LAST_MESSAGE;
  }

  /** After a {@code HEAD}: there is no body, whatever the fields say, as in an answer to HEAD. */
  void skipBody() {
    fields.traits &= ~(HAS_TRANSFER_ENCODING.bit | IS_CHUNKED.bit);
    fields.traits |= HAS_CONTENT_LENGTH.bit;
    fields.contentLength = 0;
    conclude();
  }

  /** Takes note that no more input will come, which may end a body. */
  void finish() {
    if (state == State.BODY_UNTIL_CLOSE) {
      state = State.AFTER_MESSAGE;
    } else if (isInMessage()) {
      throw input.fault(Code.INVALID_EOF_STATE, "Invalid EOF state");
    }
  }

  /** After it has thrown a {@link Fault}, the parser must not be used again. */
  Event next() {
    if (state == State.AFTER_HEAD) {
      state = firstStateOfBody();
    }
    while (state != State.AFTER_MESSAGE) {
      if (input.remaining() == 0) {
        input.clear();
        return Event.NOTHING;
      }
      switch (state) {
        case BETWEEN_MESSAGES, AFTER_LAST_MESSAGE -> awaitMessage();
        case COUNTED_BODY, CHUNK_DATA, BODY_UNTIL_CLOSE -> {
          return takePiece();
        }
        default -> takeLine();
      }
      if (state == State.AFTER_HEAD) {
        return Event.HEAD;
      }
    }
    boolean mayGoOn =
        IS_PERSISTENT.isIn(fields.traits) || isInterim() || validation == Validation.INSECURE;
    state = mayGoOn ? State.BETWEEN_MESSAGES : State.AFTER_LAST_MESSAGE;
    return Event.END;
  }

  private void awaitMessage() {
    input.skip(Alphabet.LINE_BREAK);
    if (input.remaining() == 0) {
      return;
    } else if (state == State.AFTER_LAST_MESSAGE) {
      throw input.fault(Code.CLOSED_CONNECTION, "Data after `Connection: close`");
    }
    fields.traits = 0;
    fields.room = maxHeaderSize;
    state = State.START_LINE;
  }

  private Event takePiece() {
    pieceLength = (int) Math.min(bodyLeft, input.remaining());
    input.at += pieceLength;
    bodyLeft -= pieceLength;
    if (bodyLeft == 0) {
      state = state == State.CHUNK_DATA ? State.CHUNK_END : State.AFTER_MESSAGE;
    }
    return Event.BODY;
  }

  private void takeLine() {
    if (partialLine.end == 0) {
      int start = input.at;
      try {
        state = readLine(input);
        return;
      } catch (Unfinished cutShort) {
        input.at = start;
        lastAttempt = 0;
      }
    }
    takeLineInParts();
  }

  /**
   * A long line that trickles in is read again only when it has doubled, which keeps the work
   * linear, or when it may have passed its limit.
   */
  private void takeLineInParts() {
    int start = input.at;
    boolean isWhole = false;
    while (!isWhole && input.remaining() > 0) {
      isWhole = input.bytes[input.at++] == '\n';
    }
    partialLine.append(input.bytes, start, input.at - start);
    int length = partialLine.end;
    boolean isChunk = state == State.CHUNK_SIZE || state == State.CHUNK_END;
    int room = isChunk ? ChunkLines.LONGEST_EXTENSIONS : fields.room;
    if (!isWhole && length > PUNCTUATION && length < room && length / 2 < lastAttempt) {
      return;
    }
    lastAttempt = length;
    try {
      partialLine.at = 0;
      state = readLine(partialLine);
      partialLine.clear();
    } catch (Unfinished cutShort) {
      if (length - PUNCTUATION > room) {
        throw isChunk ? ChunkLines.overflow(input) : FieldSection.overflow(input);
      }
    } catch (Fault fault) {
      throw fault.movedTo(Math.max(start, input.at - (length - fault.position)));
    }
  }

  /** Gives the state that follows the line. */
  private State readLine(Cursor in) {
    return switch (state) {
      case START_LINE -> {
        if (isRequest) {
          startLine.readRequest(in, fields.room);
        } else {
          startLine.readResponse(in, fields.room);
        }
        fields.room -= startLine.text.length();
        yield State.HEADERS;
      }
      case HEADERS -> {
        if (fields.readLine(in)) {
          yield state;
        }
        conclude();
        yield State.AFTER_HEAD;
      }
      case CHUNK_SIZE -> {
        bodyLeft = ChunkLines.readSize(in, validation);
        fields.room = maxHeaderSize;
        yield bodyLeft == 0 ? State.TRAILERS : State.CHUNK_DATA;
      }
      case CHUNK_END -> {
        ChunkLines.readEnd(in, validation);
        yield State.CHUNK_SIZE;
      }
      default -> fields.readLine(in) ? state : State.AFTER_MESSAGE;
    };
  }

  private boolean isInterim() {
    return !isRequest && startLine.status / 100 == 1;
  }

  private boolean isBodyless() {
    return isRequest
        ? startLine.method.equals("CONNECT")
        : isInterim() || startLine.status == 204 || startLine.status == 304;
  }

  /** Works out what becomes of the connection after this message. */
  private void conclude() {
    int traits = fields.traits;
    boolean persistsByDefault = startLine.version > 10 && startLine.version % 10 > 0;
    boolean isWilling = persistsByDefault ? !SAYS_CLOSE.isIn(traits) : SAYS_KEEP_ALIVE.isIn(traits);
    boolean isDelimited =
        HAS_TRANSFER_ENCODING.isIn(traits)
            ? IS_CHUNKED.isIn(traits)
            : HAS_CONTENT_LENGTH.isIn(traits);
    if (isWilling && (isRequest || isDelimited || isBodyless())) {
      fields.traits |= IS_PERSISTENT.bit;
    }
    boolean asksToSwitch = HAS_UPGRADE.isIn(traits) && SAYS_UPGRADE.isIn(traits);
    if (isRequest ? asksToSwitch || isBodyless() : asksToSwitch && startLine.status == 101) {
      fields.traits |= IS_UPGRADE.bit;
    }
  }

  private State firstStateOfBody() {
    int traits = fields.traits;
    if (isBodyless()) {
      return State.AFTER_MESSAGE;
    } else if (IS_CHUNKED.isIn(traits)) {
      return State.CHUNK_SIZE;
    } else if (HAS_TRANSFER_ENCODING.isIn(traits)) {
      if (isRequest && validation != Validation.INSECURE) {
        throw input.fault(
            Code.INVALID_TRANSFER_ENCODING, "Request has invalid `Transfer-Encoding`");
      }
    } else if (HAS_CONTENT_LENGTH.isIn(traits)) {
      bodyLeft = fields.contentLength;
      return bodyLeft == 0 ? State.AFTER_MESSAGE : State.COUNTED_BODY;
    } else if (isRequest) {
      return State.AFTER_MESSAGE;
    }
    bodyLeft = Long.MAX_VALUE;
    return State.BODY_UNTIL_CLOSE;
  }
}
