package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(300)
class ReplTerminalTest {
  private static final String PROMPT = "> ";
  private static final String CTRL_C = "\003";
  private static final String CTRL_D = "\004";
  private static final String UP = "\033[A";

  @Test
  void editsCompletesInterruptsAndRemembers(@TempDir Path home)
      throws IOException, InterruptedException {
    try (PseudoTerminal terminal = new PseudoTerminal(home)) {
      terminal.expect("Welcome", PROMPT);
      terminal.type("const longName = {\r");
      terminal.expect("| ");
      terminal.type("property: await 6 * 7 }\r");
      terminal.expect("undefined", PROMPT);
      terminal.type("longN\t");
      terminal.expect("ame");
      terminal.type(".propert\r");
      terminal.expect("undefined", PROMPT);
      terminal.type("longName.property.toFi\t");
      terminal.expect("xed");
      terminal.type("(1)\r");
      terminal.expect("'42.0'", PROMPT);

      terminal.type("console.log('spin' + 'ning'); while (true) {}\r");
      terminal.expect("spinning");
      terminal.type(CTRL_C);
      terminal.expect("interrupted by `SIGINT`", PROMPT);
      terminal.type("await new Promise(() => setImmediate(console.log, 'wait' + 'ing'))\r");
      terminal.expect("waiting");
      terminal.type(CTRL_C);
      terminal.expect("interrupted by `SIGINT`", PROMPT);
      terminal.type("void setTimeout(() => { throw 'la' + 'te'; })\r");
      terminal.expect("Uncaught 'late'", PROMPT);

      terminal.type(".editor\r");
      terminal.expect("editor mode");
      terminal.type("1000\r+ 1\r" + CTRL_D);
      terminal.expect("1001", PROMPT);
      terminal.type("'remem' + 'bered'\r");
      terminal.expect("'remembered'", PROMPT);
      terminal.type(CTRL_D);
      assertThat(terminal.awaitExit()).isZero();
    }
    try (PseudoTerminal terminal = new PseudoTerminal(home)) {
      terminal.expect("Welcome", PROMPT);
      terminal.type(UP + "\r");
      terminal.expect("'remembered'", PROMPT);
      terminal.type(CTRL_C);
      terminal.expect("Ctrl+C again", PROMPT);
      terminal.type(CTRL_C);
      assertThat(terminal.awaitExit()).isZero();
    }
  }
}
