/** Intl.NumberFormat and Intl.PluralRules, which round numbers in the same way. */
@NullMarked
package dev.badak.stdlib.intl.number;

import org.jspecify.annotations.NullMarked;
