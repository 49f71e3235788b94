package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Programs that are run and judged alike. */
interface Suite {
  List<String> programs() throws IOException;

  List<Contender> defaultContenders();

  Duration defaultLimit();

  /** Installs an engine; the result starts each of its commands. */
  List<String> launcher(Contender contender) throws IOException;

  /** The rest of the command for one program. */
  List<String> arguments(String program) throws IOException;

  /** Reads the output of a process that exited cleanly. */
  Outcome read(String output, Duration elapsed);

  /** How often each program runs. A figure is the median. */
  default int runs() {
    return 1;
  }

  List<Column> columns(List<Contender> contenders);
}
