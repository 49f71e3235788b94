/** What surrounds the language in an embedded context: its globals and its event loop. */
@NullMarked
package dev.badak.embed.platform;

import org.jspecify.annotations.NullMarked;
