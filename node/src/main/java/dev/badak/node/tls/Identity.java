package dev.badak.node.tls;

import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;

/** A key, and the certificates that go with it, its own first. */
record Identity(PrivateKey key, List<X509Certificate> chain) {}
