/** Compiles hot regular expressions from the matcher's instructions to JVM bytecode. */
@NullMarked
package dev.badak.compiler.regex;

import org.jspecify.annotations.NullMarked;
