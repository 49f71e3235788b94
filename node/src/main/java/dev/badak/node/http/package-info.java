/** HTTP/1 on the wire: parsing messages from any stream of bytes, and writing their heads. */
@NullMarked
package dev.badak.node.http;

import org.jspecify.annotations.NullMarked;
