/** The specification's operations on values. Both tiers put their fast paths in front of these. */
@NullMarked
package dev.badak.runtime.operation;

import org.jspecify.annotations.NullMarked;
