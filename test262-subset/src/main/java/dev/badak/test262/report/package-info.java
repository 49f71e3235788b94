/** Judges results against the known failures, and writes them out. */
@NullMarked
package dev.badak.test262.report;

import org.jspecify.annotations.NullMarked;
