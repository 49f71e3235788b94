package dev.badak.interpreter.execution;

/** Where a jump goes; it is also the completion that carries the jump there. */
public final class JumpTarget {}
