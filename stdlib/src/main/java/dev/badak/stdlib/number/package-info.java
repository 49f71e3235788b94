/** Number and BigInt. */
@NullMarked
package dev.badak.stdlib.number;

import org.jspecify.annotations.NullMarked;
