/** The JSON object, with its parser and its writer. */
@NullMarked
package dev.badak.stdlib.json;

import org.jspecify.annotations.NullMarked;
