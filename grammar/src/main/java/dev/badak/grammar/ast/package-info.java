/** The syntax tree: immutable records that any number of realms and threads may share. */
@NullMarked
package dev.badak.grammar.ast;

import org.jspecify.annotations.NullMarked;
