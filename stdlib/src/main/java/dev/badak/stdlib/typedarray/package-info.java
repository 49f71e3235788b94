/** The typed arrays' constructors and methods. */
@NullMarked
package dev.badak.stdlib.typedarray;

import org.jspecify.annotations.NullMarked;
