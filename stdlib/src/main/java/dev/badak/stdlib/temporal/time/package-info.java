/** Units, spans, rounding and limits: exact arithmetic that needs no calendar. */
@NullMarked
package dev.badak.stdlib.temporal.time;

import org.jspecify.annotations.NullMarked;
