/** Running one program in one mode of Badak, or in Node. */
@NullMarked
package dev.badak.differential.execution;

import org.jspecify.annotations.NullMarked;
