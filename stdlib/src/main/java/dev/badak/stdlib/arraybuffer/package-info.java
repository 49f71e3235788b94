/** ArrayBuffer, SharedArrayBuffer and DataView. */
@NullMarked
package dev.badak.stdlib.arraybuffer;

import org.jspecify.annotations.NullMarked;
