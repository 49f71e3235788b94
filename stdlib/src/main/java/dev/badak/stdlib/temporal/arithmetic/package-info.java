/** Adding, measuring and rounding spans whose length depends on where they start. */
@NullMarked
package dev.badak.stdlib.temporal.arithmetic;

import org.jspecify.annotations.NullMarked;
