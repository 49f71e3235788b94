/** What test262 asks of its host: {@code print}, {@code $262} and concurrent agents. */
@NullMarked
package dev.badak.test262.host;

import org.jspecify.annotations.NullMarked;
