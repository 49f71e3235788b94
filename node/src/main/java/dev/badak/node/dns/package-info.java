/** Look-ups by the system's resolver, and the messages of DNS queries. */
@NullMarked
package dev.badak.node.dns;

import org.jspecify.annotations.NullMarked;
