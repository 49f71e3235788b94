/** Test files in test262's format: finding them, reading them and choosing among them. */
@NullMarked
package dev.badak.test262.suite;

import org.jspecify.annotations.NullMarked;
