package dev.badak.grammar.syntax;

import org.antlr.v4.runtime.atn.ATNSimulator;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFAState;

/**
 * Runs the generated lexer. ANTLR builds its DFA as it meets new input; this follows the edges
 * built so far in a tight loop, without ANTLR's line counting, and hands over to ANTLR at a missing
 * one.
 */
final class Automaton {
  private final FoldedCharacters characters;
  private final LexerATNSimulator simulator;
  private int end;

  Automaton(String text) {
    characters = new FoldedCharacters(text);
    simulator = new JsLexer(characters).getInterpreter();
  }

  /** The type of the longest token at {@code start}, which must lie inside the text. */
  int match(int start, int mode) {
    DFAState state = simulator.decisionToDFA[mode].s0;
    if (state == null) {
      return learn(start, mode);
    }
    FoldedCharacters text = characters;
    int type = JsLexer.ILLEGAL;
    int accepted = start;
    for (int i = start, size = text.size(); i < size; ) {
      DFAState[] edges = state.edges;
      state = edges == null ? null : edges[text.codeAt(i++)];
      if (state == null) {
        return learn(start, mode);
      }
      if (state.isAcceptState) {
        type = state.prediction;
        accepted = i;
      } else if (state.stateNumber == ATNSimulator.ERROR.stateNumber) {
        break;
      }
    }
    end = accepted;
    return type;
  }

  /** Where the last match ended. */
  int end() {
    return end;
  }

  private int learn(int start, int mode) {
    characters.seek(start);
    int type = simulator.match(characters, mode);
    end = characters.index();
    return type;
  }
}
