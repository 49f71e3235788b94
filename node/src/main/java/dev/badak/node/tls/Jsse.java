package dev.badak.node.tls;

import dev.badak.runtime.object.Realm;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Principal;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509ExtendedKeyManager;
import javax.net.ssl.X509ExtendedTrustManager;
import org.jspecify.annotations.Nullable;

/**
 * One program's use of the JDK's TLS. Its engines all run on its thread, one at a time, so they
 * share a buffer, and their managers answer for whichever is running.
 */
final class Jsse {
  private static final int SCRATCH_SIZE = 40 * 1024;
  private static final int CLIENT_SESSIONS = 1024;

  final ByteBuffer scratch = ByteBuffer.allocate(SCRATCH_SIZE);

  /** Clients share a context, since a session can be resumed only in the one that made it. */
  final SSLContext clients;

  /** The context whose keys and authorities the running engine uses. */
  @Nullable SecureContext credentials;

  /** Set when either side's certificate is called for, which resuming a session never does. */
  boolean sawCertificate;

  private Jsse() {
    clients = newContext();
    clients.getClientSessionContext().setSessionCacheSize(CLIENT_SESSIONS);
  }

  static Jsse of(Realm realm) {
    Jsse known = realm.agent.attachment(Jsse.class);
    return known != null ? known : realm.agent.attach(Jsse.class, new Jsse());
  }

  SSLContext newContext() {
    try {
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(new KeyManager[] {new Keys()}, new TrustManager[] {new Trust()}, null);
      return context;
    } catch (GeneralSecurityException missing) {
      throw SslErrors.of(missing);
    }
  }

  /** An identity's alias is the algorithm of its key. */
  private final class Keys extends X509ExtendedKeyManager {
    private @Nullable Identity find(String algorithm) {
      return credentials == null ? null : credentials.identity(algorithm);
    }

    private @Nullable String choose(String... algorithms) {
      for (String algorithm : algorithms) {
        if (find(algorithm) != null) {
          return algorithm;
        }
      }
      return null;
    }

    @Override
    public @Nullable String chooseEngineServerAlias(
        String algorithm, Principal[] issuers, SSLEngine engine) {
      // Before there is a session, the engine is only comparing a ticket's certificate with ours.
      sawCertificate |= engine.getHandshakeSession() != null;
      return choose(algorithm);
    }

    @Override
    public @Nullable String chooseEngineClientAlias(
        String[] algorithms, Principal[] issuers, SSLEngine engine) {
      return choose(algorithms);
    }

    @Override
    public @Nullable String chooseServerAlias(
        String algorithm, Principal[] issuers, Socket socket) {
      return choose(algorithm);
    }

    @Override
    public @Nullable String chooseClientAlias(
        String[] algorithms, Principal[] issuers, Socket socket) {
      return choose(algorithms);
    }

    @Override
    public String @Nullable [] getServerAliases(String algorithm, Principal[] issuers) {
      return find(algorithm) == null ? null : new String[] {algorithm};
    }

    @Override
    public String @Nullable [] getClientAliases(String algorithm, Principal[] issuers) {
      return getServerAliases(algorithm, issuers);
    }

    @Override
    public X509Certificate @Nullable [] getCertificateChain(String alias) {
      Identity identity = find(alias);
      return identity == null ? null : identity.chain().toArray(new X509Certificate[0]);
    }

    @Override
    public @Nullable PrivateKey getPrivateKey(String alias) {
      Identity identity = find(alias);
      return identity == null ? null : identity.key();
    }
  }

  /**
   * Lets every handshake finish, because a program may want to look at a peer that it does not
   * trust. {@link ChainCheck} judges the chain afterwards, before any data passes either way.
   */
  private final class Trust extends X509ExtendedTrustManager {
    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, SSLEngine engine) {
      sawCertificate = true;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, SSLEngine engine) {
      sawCertificate = true;
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return credentials == null ? new X509Certificate[0] : credentials.namedAuthorities();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type, Socket socket)
        throws CertificateException {
      checkServerTrusted(chain, type);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type, Socket socket)
        throws CertificateException {
      checkServerTrusted(chain, type);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type)
        throws CertificateException {
      checkServerTrusted(chain, type);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type)
        throws CertificateException {
      throw new CertificateException("Only an engine's peer is checked later");
    }
  }
}
