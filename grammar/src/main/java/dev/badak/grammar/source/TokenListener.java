package dev.badak.grammar.source;

/** Hears of each token that the parser reads, in order. */
public interface TokenListener {
  void read(int start, int end);
}
