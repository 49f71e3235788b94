/** The flags that a program was started with, for whichever part of the API they govern. */
@NullMarked
package dev.badak.node.flag;

import org.jspecify.annotations.NullMarked;
