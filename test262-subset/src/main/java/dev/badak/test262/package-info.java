/** The command line of the conformance runner. */
@NullMarked
package dev.badak.test262;

import org.jspecify.annotations.NullMarked;
