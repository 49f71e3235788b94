package dev.badak.node.profile;

/** What the JavaScript thread was doing at a sample. */
public enum Activity {
  INTERPRETED,
  COMPILED,
  /** Only the report tells this apart from the code that asked for it. */
  PARSING,
  /** No JavaScript was on the stack, as while the runtime starts. */
  RUNTIME,
  COLLECTING,
  /** The event loop was waiting. */
  IDLE
}
