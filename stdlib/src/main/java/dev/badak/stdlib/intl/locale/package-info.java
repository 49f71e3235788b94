/** Language tags, the choice of a locale for a service, and Intl.Locale. */
@NullMarked
package dev.badak.stdlib.intl.locale;

import org.jspecify.annotations.NullMarked;
