/** Certificates, and how Node shows them. */
@NullMarked
package dev.badak.node.crypto.x509;

import org.jspecify.annotations.NullMarked;
