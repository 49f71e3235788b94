package dev.badak.stdlib.intl.time;

/** Writes one field of a pattern. */
@FunctionalInterface
interface DateField {
  void write(StringBuilder out, Reading reading);
}
