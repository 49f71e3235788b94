/** The prototypes of generators, async generators and async iterators. */
@NullMarked
package dev.badak.stdlib.generator;

import org.jspecify.annotations.NullMarked;
