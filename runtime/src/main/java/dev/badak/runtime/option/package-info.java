/** Every setting of an engine, declared once. */
@NullMarked
package dev.badak.runtime.option;

import org.jspecify.annotations.NullMarked;
