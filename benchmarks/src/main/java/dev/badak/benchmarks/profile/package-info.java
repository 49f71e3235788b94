/** The command that runs the JMH suites and gathers their results. */
@NullMarked
package dev.badak.benchmarks.profile;

import org.jspecify.annotations.NullMarked;
