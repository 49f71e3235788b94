/** The command line: its flags, its ways of running code, traces, and reports of failure. */
@NullMarked
package dev.badak.node.cli;

import org.jspecify.annotations.NullMarked;
