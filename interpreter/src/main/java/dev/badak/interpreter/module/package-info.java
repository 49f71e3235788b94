/**
 * ECMAScript modules: records, linking, evaluation and namespaces. The host only finds the text.
 */
@NullMarked
package dev.badak.interpreter.module;

import org.jspecify.annotations.NullMarked;
