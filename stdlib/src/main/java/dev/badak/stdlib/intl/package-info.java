/** The Intl object of ECMA-402, on ICU. See docs/intl.md. */
@NullMarked
package dev.badak.stdlib.intl;

import org.jspecify.annotations.NullMarked;
