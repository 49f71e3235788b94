package dev.badak.node.console;

import dev.badak.node.inspect.InspectOptions;

/** Where a console's text goes. */
interface Destination {
  void write(String text);

  /** How values are shown there. */
  InspectOptions options();

  /** Empties the screen, if there is one. */
  void clear();
}
