package dev.badak.node.tls;

import static dev.badak.runtime.object.Conversions.toBoolean;
import static dev.badak.runtime.object.Conversions.toInt32;
import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.node.buffer.Buffers;
import dev.badak.node.buffer.ByteRange;
import dev.badak.node.encoding.Encoding;
import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.nio.ByteBuffer;
import java.util.List;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.StandardConstants;
import org.jspecify.annotations.Nullable;

/**
 * One end of a TLS connection, for {@code internal/tls/handle}. A client starts with {@code
 * connect}. A server waits for the event {@code 'hello'}, and then starts with {@code accept}.
 */
final class Connection extends JsObject {
  private static final int LARGEST_RECORD = 1 << 14;

  final Greeting greeting = new Greeting();
  @Nullable RecordLayer layer;

  private final Inbox inbox = new Inbox();
  private final boolean isServer;
  private int bytesPreviewed;
  private int recordSize = LARGEST_RECORD;

  Connection(JsObject prototype, boolean isServer) {
    super(prototype);
    this.isServer = isServer;
  }

  static Connection cast(Object self) {
    return Family.receiver(self, Connection.class, "connection");
  }

  private static RecordLayer layerOf(Object self) {
    return requireNonNull(cast(self).layer);
  }

  /**
   * The JDK resumes whichever session it last had with the same host. The host that it is told of
   * is therefore {@code sessionKey}, which repeats only when the program asks to resume.
   */
  @Builtin(name = "connect")
  static void connect(
      Realm realm, Object self, Object context, Object name, Object protocols, Object sessionKey) {
    SSLEngine engine = Jsse.of(realm).clients.createSSLEngine(toText(sessionKey), 1);
    engine.setUseClientMode(true);
    SSLParameters parameters = SecureContext.cast(context).parameters();
    // SNIHostName would refuse names that are in use, such as those with an underscore.
    byte[] host = toText(name).getBytes(UTF_8);
    parameters.setServerNames(
        host.length == 0
            ? List.of()
            : List.of(new SNIServerName(StandardConstants.SNI_HOST_NAME, host) {}));
    parameters.setApplicationProtocols(TlsBinding.textsOf(protocols));
    engine.setSSLParameters(parameters);
    cast(self).begin(realm, engine, SecureContext.cast(context));
  }

  /**
   * Takes the server's context, the one whose certificates to use, the application protocol ({@code
   * ''} for none and null to refuse the client), and what {@link #askForCertificate} takes.
   */
  @Builtin(name = "accept")
  static void accept(Realm realm, Object self, Object[] arguments) {
    SecureContext credentials = SecureContext.cast(arguments[1]);
    SSLEngine engine = credentials.servers().createSSLEngine();
    engine.setUseClientMode(false);
    engine.setSSLParameters(SecureContext.cast(arguments[0]).parameters());
    String protocol = arguments[2] == NULL ? null : toText(arguments[2]);
    engine.setHandshakeApplicationProtocolSelector((_, _) -> protocol);
    askForCertificate(engine, arguments[3], arguments[4]);
    cast(self).begin(realm, engine, credentials);
  }

  private static void askForCertificate(SSLEngine engine, Object isWanted, Object isNeeded) {
    if (toBoolean(isWanted) && toBoolean(isNeeded)) {
      engine.setNeedClientAuth(true);
    } else {
      engine.setWantClientAuth(toBoolean(isWanted));
    }
  }

  private void begin(Realm realm, SSLEngine engine, SecureContext credentials) {
    layer = new RecordLayer(Jsse.of(realm), engine, credentials, inbox, greeting);
    layer.beginHandshake();
  }

  @Builtin(name = "renegotiate")
  static void renegotiate(Realm realm, Object self, Object isWanted, Object isNeeded) {
    RecordLayer layer = layerOf(self);
    if (layer.isModern()) {
      throw SslErrors.WRONG_SSL_VERSION.create();
    }
    // Resuming would skip the certificates, which are what a renegotiation is for.
    layer.engine.getSession().invalidate();
    askForCertificate(layer.engine, isWanted, isNeeded);
    layer.beginHandshake();
  }

  @Builtin(name = "receive")
  static void receive(Realm realm, Object self, Object bytes) {
    cast(self).inbox.add(Buffers.requireView("chunk", bytes).copyOfBytes());
  }

  /** A buffer of data, the name of an event, or undefined when more must be received first. */
  @Builtin(name = "next")
  static Object next(Realm realm, Object self) {
    Connection connection = cast(self);
    if (connection.layer == null) {
      return connection.isServer && connection.previewGreeting() ? "hello" : UNDEFINED;
    }
    Object next = connection.layer.next();
    if (next instanceof byte[] data) {
      return Buffers.of(realm).wrap(data);
    }
    return next == null ? UNDEFINED : next;
  }

  @Builtin(name = "hasInput")
  static boolean hasInput(Realm realm, Object self) {
    return cast(self).inbox.size() > 0;
  }

  private boolean previewGreeting() {
    while (!greeting.isComplete()) {
      ByteBuffer record = inbox.recordAt(bytesPreviewed);
      if (record == null) {
        return false;
      }
      bytesPreviewed += record.remaining();
      greeting.read(record);
    }
    return true;
  }

  /** Returns the number of bytes that the chunk held. */
  @Builtin(name = "send")
  static int send(Realm realm, Object self, Object chunk, Object encoding) {
    ByteRange range =
        chunk instanceof BufferView view
            ? ByteRange.of(view)
            : new ByteRange(Encoding.of(encoding).toBytes(toText(chunk)));
    layerOf(self).encrypt(range.bytes, range.start, range.length(), cast(self).recordSize);
    return range.length();
  }

  @Builtin(name = "closeOutput")
  static void closeOutput(Realm realm, Object self) {
    layerOf(self).closeOutput();
  }

  /** What must now go to the peer, or undefined. */
  @Builtin(name = "takeOutput")
  static Object takeOutput(Realm realm, Object self) {
    RecordLayer layer = cast(self).layer;
    byte[] bytes = layer == null ? null : layer.takeOutput();
    return bytes == null ? UNDEFINED : Buffers.of(realm).wrap(bytes);
  }

  @Builtin(name = "setRecordSize")
  static void setRecordSize(Realm realm, Object self, Object size) {
    cast(self).recordSize = Math.clamp(toInt32(size), 1, LARGEST_RECORD);
  }
}
