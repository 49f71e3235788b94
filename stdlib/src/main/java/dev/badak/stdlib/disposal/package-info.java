/** {@code DisposableStack} and {@code AsyncDisposableStack}. */
@NullMarked
package dev.badak.stdlib.disposal;

import org.jspecify.annotations.NullMarked;
