package dev.badak.node.tls;

import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.CertPathValidatorException.BasicReason;
import java.security.cert.CertPathValidatorException.Reason;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateFactory;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.PKIXParameters;
import java.security.cert.PKIXReason;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a peer's chain is trusted. The JDK's validator applies RFC 5280 to it; this adds
 * what that leaves to its caller, and picks the fault that OpenSSL would report.
 */
final class ChainCheck {
  private static final String SERVER_PURPOSE = "1.3.6.1.5.5.7.3.1";
  private static final String CLIENT_PURPOSE = "1.3.6.1.5.5.7.3.2";
  private static final String NAME_CONSTRAINTS = "2.5.29.30";
  private static final int DIGITAL_SIGNATURE = 0;
  private static final int KEY_ENCIPHERMENT = 2;
  private static final int KEY_AGREEMENT = 4;

  /** The least sizes of keys at each of OpenSSL's security levels. */
  private static final int[] RSA_BITS = {0, 1024, 2048, 3072, 7680, 15360};

  private static final int[] CURVE_BITS = {0, 160, 224, 256, 384, 512};

  private static final Map<Reason, ChainFault> FAULTS =
      Map.of(
          BasicReason.INVALID_SIGNATURE, ChainFault.CERT_SIGNATURE_FAILURE,
          BasicReason.ALGORITHM_CONSTRAINED, ChainFault.DIGEST_TOO_WEAK,
          PKIXReason.NOT_CA_CERT, ChainFault.INVALID_PURPOSE,
          PKIXReason.INVALID_KEY_USAGE, ChainFault.INVALID_PURPOSE,
          PKIXReason.PATH_TOO_LONG, ChainFault.PATH_LENGTH_EXCEEDED,
          PKIXReason.INVALID_NAME, ChainFault.NAME_NOT_PERMITTED,
          PKIXReason.UNRECOGNIZED_CRIT_EXT, ChainFault.UNHANDLED_EXTENSION);

  private final SecureContext context;
  private final TrustStore store;
  private final boolean isOfServer;
  private final List<X509Certificate> chain;

  ChainCheck(SecureContext context, List<X509Certificate> sent, boolean isOfServer) {
    this.context = context;
    this.store = context.trust();
    this.isOfServer = isOfServer;
    List<X509Certificate> whole = store.chainOf(sent);
    int trusted = 0;
    while (trusted < whole.size() - 1 && !store.certificates.contains(whole.get(trusted))) {
      trusted++;
    }
    this.chain = context.allowsPartialChain ? whole.subList(0, trusted + 1) : whole;
  }

  /** Null if there is none. */
  @Nullable ChainFault fault() {
    for (X509Certificate certificate : chain) {
      ChainFault fault = dateFault(certificate);
      if (fault != null) {
        return fault;
      }
    }
    try {
      ChainFault fault = anchorFault();
      for (int i = 0; fault == null && i < chain.size(); i++) {
        fault = linkFault(i);
      }
      if (fault == null) {
        validate();
      }
      return fault;
    } catch (CertPathValidatorException invalid) {
      return FAULTS.getOrDefault(invalid.getReason(), ChainFault.CERT_REJECTED);
    } catch (GeneralSecurityException malformed) {
      return ChainFault.CERT_REJECTED;
    }
  }

  static @Nullable ChainFault dateFault(X509Certificate certificate) {
    try {
      certificate.checkValidity();
      return null;
    } catch (CertificateExpiredException late) {
      return ChainFault.CERT_HAS_EXPIRED;
    } catch (CertificateNotYetValidException early) {
      return ChainFault.CERT_NOT_YET_VALID;
    }
  }

  static boolean isWeak(PublicKey key, int level) {
    if (key instanceof RSAKey rsa) {
      return rsa.getModulus().bitLength() < RSA_BITS[level];
    }
    return key instanceof ECKey ec && ec.getParams().getOrder().bitLength() < CURVE_BITS[level];
  }

  private @Nullable ChainFault anchorFault() {
    boolean isRoot = TrustStore.isSelfSigned(chain.getLast());
    boolean isAlone = chain.size() == 1;
    if (store.certificates.contains(chain.getLast())) {
      if (isRoot || context.allowsPartialChain) {
        return null;
      } else if (!isAlone) {
        return ChainFault.UNABLE_TO_GET_ISSUER_CERT;
      }
    }
    if (isRoot) {
      return isAlone
          ? ChainFault.DEPTH_ZERO_SELF_SIGNED_CERT
          : ChainFault.SELF_SIGNED_CERT_IN_CHAIN;
    }
    return isAlone
        ? ChainFault.UNABLE_TO_VERIFY_LEAF_SIGNATURE
        : ChainFault.UNABLE_TO_GET_ISSUER_CERT_LOCALLY;
  }

  private @Nullable ChainFault linkFault(int index) throws GeneralSecurityException {
    X509Certificate certificate = chain.get(index);
    List<String> purposes = certificate.getExtendedKeyUsage();
    boolean isAnchor = index == chain.size() - 1;
    if ((purposes != null && !purposes.contains(isOfServer ? SERVER_PURPOSE : CLIENT_PURPOSE))
        || (index == 0 && !suitsHandshake(certificate.getKeyUsage()))) {
      return ChainFault.INVALID_PURPOSE;
    } else if (isWeak(certificate.getPublicKey(), context.securityLevel)) {
      return ChainFault.KEY_TOO_WEAK;
    } else if (isAnchor) {
      return null;
    } else if (context.securityLevel > 0 && certificate.getSigAlgName().startsWith("SHA1with")) {
      return ChainFault.DIGEST_TOO_WEAK;
    }
    return context.revocations.isEmpty()
        ? null
        : revocationFault(certificate, chain.get(index + 1));
  }

  private boolean suitsHandshake(boolean @Nullable [] usage) {
    return usage == null
        || usage[DIGITAL_SIGNATURE]
        || usage[KEY_AGREEMENT]
        || (isOfServer && usage[KEY_ENCIPHERMENT]);
  }

  /** Once any list is given, every issuer needs a current one. */
  private @Nullable ChainFault revocationFault(X509Certificate subject, X509Certificate issuer) {
    ChainFault fault = ChainFault.UNABLE_TO_GET_CRL;
    for (X509CRL list : context.revocations) {
      if (list.getIssuerX500Principal().equals(issuer.getSubjectX500Principal())) {
        ChainFault ofList = listFault(list, issuer);
        if (ofList != ChainFault.CRL_SIGNATURE_FAILURE && list.isRevoked(subject)) {
          return ChainFault.CERT_REVOKED;
        }
        fault = fault == null ? null : ofList;
      }
    }
    return fault;
  }

  private static @Nullable ChainFault listFault(X509CRL list, X509Certificate issuer) {
    try {
      list.verify(issuer.getPublicKey());
    } catch (GeneralSecurityException forged) {
      return ChainFault.CRL_SIGNATURE_FAILURE;
    }
    Instant now = Instant.now();
    if (list.getThisUpdate().toInstant().isAfter(now)) {
      return ChainFault.CRL_NOT_YET_VALID;
    }
    boolean isOld = list.getNextUpdate() != null && list.getNextUpdate().toInstant().isBefore(now);
    return isOld ? ChainFault.CRL_HAS_EXPIRED : null;
  }

  /** The validator ignores an anchor's own limits, so a root is made part of the path as well. */
  private void validate() throws GeneralSecurityException {
    X509Certificate anchor = chain.getLast();
    List<X509Certificate> path = chain;
    if (!TrustStore.isSelfSigned(anchor)) {
      path = chain.subList(0, chain.size() - 1);
      // With no issuer to be validated under, its limits are applied here, or else it is refused.
      if (!path.isEmpty()
          && (anchor.getBasicConstraints() < path.size() - 1
              || anchor.getExtensionValue(NAME_CONSTRAINTS) != null)) {
        throw new CertPathValidatorException("The anchor may not issue this chain");
      }
    }
    PKIXParameters parameters = new PKIXParameters(Set.of(new TrustAnchor(anchor, null)));
    parameters.setRevocationEnabled(false);
    parameters.setPolicyQualifiersRejected(false);
    CertPathValidator.getInstance("PKIX")
        .validate(CertificateFactory.getInstance("X.509").generateCertPath(path), parameters);
  }
}
