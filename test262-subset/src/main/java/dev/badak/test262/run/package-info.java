/** Runs tests, each in an engine of its own, and stops those that hang. */
@NullMarked
package dev.badak.test262.run;

import org.jspecify.annotations.NullMarked;
