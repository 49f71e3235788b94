/** Worker threads, and what the threads of one program share. See docs/workers.md. */
@NullMarked
package dev.badak.node.worker;

import org.jspecify.annotations.NullMarked;
