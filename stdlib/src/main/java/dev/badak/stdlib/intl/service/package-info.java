/** What the services of Intl share: reading options, caching, and building their results. */
@NullMarked
package dev.badak.stdlib.intl.service;

import org.jspecify.annotations.NullMarked;
