/** What the commands share: reading their arguments, and running engines as processes. */
@NullMarked
package dev.badak.benchmarks.command;

import org.jspecify.annotations.NullMarked;
