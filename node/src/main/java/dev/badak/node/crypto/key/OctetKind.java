package dev.badak.node.crypto.key;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The algorithms whose keys are plain strings of bytes. */
public enum OctetKind {
  X25519("1.3.101.110", 32, 32),
  X448("1.3.101.111", 56, 56),
  ED25519("1.3.101.112", 32, 32),
  ED448("1.3.101.113", 57, 57),
  ML_DSA_44("2.16.840.1.101.3.4.3.17", 1312, 32),
  ML_DSA_65("2.16.840.1.101.3.4.3.18", 1952, 32),
  ML_DSA_87("2.16.840.1.101.3.4.3.19", 2592, 32),
  ML_KEM_512("2.16.840.1.101.3.4.4.1", 800, 64),
  ML_KEM_768("2.16.840.1.101.3.4.4.2", 1184, 64),
  ML_KEM_1024("2.16.840.1.101.3.4.4.3", 1568, 64);

  public final String oid;
  final int publicSize;

  /** Of the private key, or for a lattice of the seed from which that grows. */
  final int secretSize;

  OctetKind(String oid, int publicSize, int secretSize) {
    this.oid = oid;
    this.publicSize = publicSize;
    this.secretSize = secretSize;
  }

  /** By Node's name or by OID. */
  public static @Nullable OctetKind find(String key) {
    for (OctetKind kind : values()) {
      if (key.equals(kind.oid) || key.equals(kind.type())) {
        return kind;
      }
    }
    return null;
  }

  String type() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** What the RFCs, JWK and the JDK call it. */
  public String title() {
    return name().replace('_', '-').replace("ED", "Ed");
  }

  public boolean isLattice() {
    return name().startsWith("ML");
  }

  public boolean agrees() {
    return this == X25519 || this == X448;
  }

  public boolean signs() {
    return !agrees() && !name().startsWith("ML_KEM");
  }
}
