/** The differential tester: generated programs must behave alike in every mode, and in Node. */
@NullMarked
package dev.badak.differential;

import org.jspecify.annotations.NullMarked;
