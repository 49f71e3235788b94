/** Promises, and the reactions through which scripts and the engine wait for them. */
@NullMarked
package dev.badak.runtime.promise;

import org.jspecify.annotations.NullMarked;
