/** What is done with asymmetric keys: signatures, encryption and agreement. */
@NullMarked
package dev.badak.node.crypto.operation;

import org.jspecify.annotations.NullMarked;
