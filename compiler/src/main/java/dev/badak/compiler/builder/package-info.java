/**
 * Builds the graph from a function's nodes and their feedback, inlining as it goes. It runs on the
 * JavaScript thread, so the graph is the snapshot: nothing after it reads a live object.
 */
@NullMarked
package dev.badak.compiler.builder;

import org.jspecify.annotations.NullMarked;
