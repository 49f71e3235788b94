package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.Statement;
import org.jspecify.annotations.Nullable;

/** Builds labels and the statements that leave others, and checks that each has somewhere to go. */
final class JumpBuilder {
  /** A label whose statement is being read. */
  static final class Label {
    final String name;
    final int start;
    final int bodyStart;
    final @Nullable Label outer;
    boolean namesLoop;

    Label(String name, int start, int bodyStart, @Nullable Label outer) {
      this.name = name;
      this.start = start;
      this.bodyStart = bodyStart;
      this.outer = outer;
    }
  }

  private final ParseState state;
  private final Identifiers identifiers;

  JumpBuilder(ParseState state, Identifiers identifiers) {
    this.state = state;
    this.identifiers = identifiers;
  }

  void enterLabel(Lexeme word) {
    identifiers.check(word);
    if (find(word.name()) != null) {
      throw state.error(word.start(), "Label '" + word.name() + "' has already been declared");
    }
    state.function.labels =
        new Label(word.name(), word.start(), state.tokens.position(), state.function.labels);
  }

  Statement labelled(Statement body) {
    Label label = requireNonNull(state.function.labels);
    state.function.labels = label.outer;
    return new Statement.Labelled(label.name, body);
  }

  void enterLoop(int loopStart) {
    state.function.loopDepth++;
    int start = loopStart;
    for (Label label = state.function.labels;
        label != null && label.bodyStart == start;
        label = label.outer) {
      label.namesLoop = true;
      start = label.start;
    }
  }

  void exitLoop() {
    state.function.loopDepth--;
  }

  Statement breakOf(Lexeme keyword, @Nullable Lexeme label) {
    if (label != null) {
      return new Statement.Break(target(label).name);
    }
    if (state.function.loopDepth == 0 && state.function.switchDepth == 0) {
      throw state.error(keyword.start(), "Illegal break statement");
    }
    return new Statement.Break(null);
  }

  Statement continueOf(Lexeme keyword, @Nullable Lexeme label) {
    if (state.function.loopDepth == 0) {
      throw state.error(
          keyword.start(), "Illegal continue statement: no surrounding iteration statement");
    }
    if (label != null && !target(label).namesLoop) {
      throw state.error(
          label.start(),
          "Illegal continue statement: '"
              + label.name()
              + "' does not denote an iteration statement");
    }
    return new Statement.Continue(label == null ? null : label.name());
  }

  private Label target(Lexeme word) {
    Label label = find(word.name());
    if (label == null) {
      throw state.error(word.start(), "Undefined label '" + word.name() + "'");
    }
    return label;
  }

  private @Nullable Label find(String name) {
    Label label = state.function.labels;
    while (label != null && !label.name.equals(name)) {
      label = label.outer;
    }
    return label;
  }

  void checkReturn(Lexeme keyword) {
    if (state.function.kind == null || state.function.staticBlock) {
      throw state.error(keyword.start(), "Illegal return statement");
    }
  }

  void checkThrow(Lexeme keyword) {
    if (state.tokens.current().startsLine()) {
      throw state.error(keyword.start(), "Illegal newline after throw");
    }
  }
}
