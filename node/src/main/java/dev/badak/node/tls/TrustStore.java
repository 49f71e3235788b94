package dev.badak.node.tls;

import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;

/** A set of certificates that never changes, in which issuers can be looked up. */
final class TrustStore {
  private static final int LONGEST_CHAIN = 32;

  final Set<X509Certificate> certificates;
  private final Map<X500Principal, List<X509Certificate>> bySubject = new HashMap<>();

  TrustStore(Collection<X509Certificate> given) {
    certificates = new LinkedHashSet<>(given);
    for (X509Certificate certificate : certificates) {
      bySubject
          .computeIfAbsent(certificate.getSubjectX500Principal(), _ -> new ArrayList<>())
          .add(certificate);
    }
  }

  TrustStore with(Collection<X509Certificate> more) {
    List<X509Certificate> all = new ArrayList<>(certificates);
    all.addAll(more);
    return more.isEmpty() ? this : new TrustStore(all);
  }

  /**
   * Follows issuers from the first certificate as far as they go. Those of this store come before
   * those that were sent, so that a root which is trusted wins over a cross-signed copy of it.
   */
  List<X509Certificate> chainOf(List<X509Certificate> sent) {
    TrustStore offered = new TrustStore(sent);
    List<X509Certificate> chain = new ArrayList<>();
    X509Certificate next = sent.getFirst();
    while (next != null && chain.size() < LONGEST_CHAIN) {
      X509Certificate last = next;
      chain.add(last);
      if (isSelfSigned(last)) {
        break;
      }
      next = issuerOf(last, chain);
      next = next != null ? next : offered.issuerOf(last, chain);
    }
    return chain;
  }

  /** An authority that was renewed may be here twice, and then the current one is taken. */
  private @Nullable X509Certificate issuerOf(X509Certificate subject, List<X509Certificate> used) {
    X509Certificate best = null;
    for (X509Certificate candidate :
        bySubject.getOrDefault(subject.getIssuerX500Principal(), List.of())) {
      boolean isBetter = best == null || ChainCheck.dateFault(best) != null;
      if (isBetter && !used.contains(candidate) && isSignedBy(subject, candidate)) {
        best = candidate;
      }
    }
    return best;
  }

  static boolean isSelfSigned(X509Certificate certificate) {
    return certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal())
        && isSignedBy(certificate, certificate);
  }

  private static boolean isSignedBy(X509Certificate subject, X509Certificate issuer) {
    try {
      subject.verify(issuer.getPublicKey());
      return true;
    } catch (GeneralSecurityException wrong) {
      return false;
    }
  }
}
