/** Time zones and their identifiers, as Date, Temporal and Intl share them. */
@NullMarked
package dev.badak.stdlib.zone;

import org.jspecify.annotations.NullMarked;
