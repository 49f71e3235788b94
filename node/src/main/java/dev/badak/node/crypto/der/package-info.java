/** ASN.1's DER encoding and its PEM armour. */
@NullMarked
package dev.badak.node.crypto.der;

import org.jspecify.annotations.NullMarked;
