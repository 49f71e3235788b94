/** The services that work on text: collation, case, segments, lists and display names. */
@NullMarked
package dev.badak.stdlib.intl.text;

import org.jspecify.annotations.NullMarked;
