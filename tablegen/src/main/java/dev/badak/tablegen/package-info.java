/** Build-time generators, run by javac as annotation processors. Nothing here ships. */
@NullMarked
package dev.badak.tablegen;

import org.jspecify.annotations.NullMarked;
