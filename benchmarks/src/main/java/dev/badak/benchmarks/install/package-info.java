/** Fetches outside programs and engines at run time, into a folder that Git ignores. */
@NullMarked
package dev.badak.benchmarks.install;

import org.jspecify.annotations.NullMarked;
