/** Static scopes: which names each declares, and which of them closures capture. */
@NullMarked
package dev.badak.grammar.scope;

import org.jspecify.annotations.NullMarked;
