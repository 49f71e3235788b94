package dev.badak.stdlib.temporal.text;

/** Whether a part of a string is written. Not every option allows all four. */
public enum Showing {
  AUTO,
  NEVER,
  /** Written with the mark that forbids a reader to ignore it. */
  CRITICAL,
  ALWAYS
}
