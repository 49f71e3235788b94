/** Badak and its peers as libraries in a Java program. */
@NullMarked
package dev.badak.benchmarks.embedding;

import org.jspecify.annotations.NullMarked;
