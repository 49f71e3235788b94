package dev.badak.node.tls;

import static javax.net.ssl.SSLEngineResult.HandshakeStatus.FINISHED;
import static javax.net.ssl.SSLEngineResult.HandshakeStatus.NEED_TASK;
import static javax.net.ssl.SSLEngineResult.HandshakeStatus.NEED_WRAP;

import dev.badak.runtime.object.JsException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * Drives an engine. {@link #next} stops at each thing that the program must hear of, so that it can
 * refuse a peer after the handshake and before the first data.
 */
final class RecordLayer {
  /** A handshake is over. */
  static final String SECURE = "secure";

  /** The server has sent a session that can be resumed. */
  static final String SESSION = "session";

  /** The peer is about to start another handshake. */
  static final String RENEGOTIATION = "renegotiation";

  /** The peer will send no more. */
  static final String END = "end";

  final SSLEngine engine;
  final SecureContext credentials;
  boolean isEstablished;
  boolean isResumed = true;

  private final Jsse jsse;
  private final Inbox inbox;
  private final Greeting greeting;
  private final ArrayDeque<String> events = new ArrayDeque<>(2);
  private @Nullable ByteArrayOutputStream output;
  private boolean isNegotiating = true;
  private boolean hasEnded;

  RecordLayer(
      Jsse jsse, SSLEngine engine, SecureContext credentials, Inbox inbox, Greeting greeting) {
    this.jsse = jsse;
    this.engine = engine;
    this.credentials = credentials;
    this.inbox = inbox;
    this.greeting = greeting;
  }

  boolean isModern() {
    return engine.getSession().getProtocol().equals("TLSv1.3");
  }

  void beginHandshake() {
    enter();
    try {
      isNegotiating = true;
      engine.beginHandshake();
      settle();
    } catch (SSLException | IllegalStateException failure) {
      throw failed(failure);
    }
  }

  /** One of the events, the data of one record, or null when more must arrive first. */
  @Nullable Object next() {
    enter();
    try {
      while (events.isEmpty() && !hasEnded) {
        ByteBuffer record = inbox.recordAt(0);
        if (record == null) {
          return null;
        }
        byte[] data = isHeldBack(record) ? null : decrypt(record);
        if (data != null) {
          return data;
        }
      }
      return events.poll();
    } catch (SSLException failure) {
      throw failed(failure);
    }
  }

  /** Before TLS 1.3, a record's type shows from outside. */
  private boolean isHeldBack(ByteBuffer record) {
    int type = record.get(0);
    if (isNegotiating || (type != Inbox.HANDSHAKE && type != Inbox.ALERT) || isModern()) {
      return false;
    } else if (type == Inbox.HANDSHAKE) {
      isNegotiating = true;
      return events.add(RENEGOTIATION);
    } else if (engine.isOutboundDone() || inbox.size() > record.remaining()) {
      return false;
    }
    // If the engine saw this closing alert it would close the output too, and lose any reply.
    hasEnded = true;
    return events.add(END);
  }

  private byte @Nullable [] decrypt(ByteBuffer record) throws SSLException {
    greeting.read(record);
    int size = record.remaining();
    SSLEngineResult result = engine.unwrap(record, jsse.scratch.clear());
    if (result.bytesConsumed() != size && !engine.isInboundDone()) {
      throw new SSLException("(unexpected_message) A record was not accepted: " + result);
    }
    inbox.drop(size);
    int length = result.bytesProduced();
    byte[] data = length == 0 ? null : Arrays.copyOf(jsse.scratch.array(), length);
    if (result.getHandshakeStatus() == FINISHED && !isNegotiating && engine.getUseClientMode()) {
      events.add(SESSION);
    }
    note(result);
    settle();
    if (engine.isInboundDone()) {
      hasEnded = true;
      events.add(END);
    }
    return data;
  }

  void encrypt(byte[] bytes, int offset, int length, int recordSize) {
    enter();
    if (output == null) {
      output = new ByteArrayOutputStream(length + length / 256 + 64);
    }
    try {
      ByteBuffer data = ByteBuffer.wrap(bytes, offset, length);
      for (int end = offset + length; data.position() < end; ) {
        if (!wrap(data.limit(Math.min(end, data.position() + recordSize)))) {
          throw SslErrors.PROTOCOL_IS_SHUTDOWN.create();
        }
        settle();
      }
    } catch (SSLException failure) {
      throw failed(failure);
    }
  }

  void closeOutput() {
    enter();
    try {
      engine.closeOutbound();
      settle();
    } catch (SSLException failure) {
      throw failed(failure);
    }
  }

  byte @Nullable [] takeOutput() {
    byte[] bytes = output == null || output.size() == 0 ? null : output.toByteArray();
    output = null;
    return bytes;
  }

  /** Does all that the engine can do without hearing from the peer. */
  private void settle() throws SSLException {
    while (true) {
      SSLEngineResult.HandshakeStatus status = engine.getHandshakeStatus();
      if (status == NEED_TASK) {
        engine.getDelegatedTask().run();
        isResumed &= isEstablished || !jsse.sawCertificate;
      } else if (status != NEED_WRAP || !wrap(ByteBuffer.allocate(0))) {
        return;
      }
    }
  }

  /** Returns whether that got anywhere. */
  private boolean wrap(ByteBuffer data) throws SSLException {
    SSLEngineResult result = engine.wrap(data, jsse.scratch.clear());
    if (output == null) {
      output = new ByteArrayOutputStream();
    }
    output.write(jsse.scratch.array(), 0, result.bytesProduced());
    note(result);
    return result.bytesProduced() > 0 || result.getHandshakeStatus() == FINISHED;
  }

  private void note(SSLEngineResult result) {
    if (result.getHandshakeStatus() == FINISHED && isNegotiating) {
      boolean bringsSession = engine.getUseClientMode() && !isModern() && !isResumed;
      isNegotiating = false;
      isEstablished = true;
      events.add(SECURE);
      if (bringsSession) {
        events.add(SESSION);
      }
    }
  }

  private void enter() {
    jsse.credentials = credentials;
    jsse.sawCertificate = false;
  }

  /** Leaves the alert that tells the peer in the output. */
  private JsException failed(Exception failure) {
    hasEnded = true;
    events.clear();
    try {
      settle();
    } catch (SSLException again) {
      failure.addSuppressed(again);
    }
    return SslErrors.of(failure);
  }
}
