/** URLs as https://url.spec.whatwg.org defines them. */
@NullMarked
package dev.badak.node.url;

import org.jspecify.annotations.NullMarked;
