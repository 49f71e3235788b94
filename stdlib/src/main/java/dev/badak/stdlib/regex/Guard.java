package dev.badak.stdlib.regex;

import java.util.Arrays;

/**
 * What may come next in the subject if some path through a pattern is to succeed. It is a bitmap of
 * slots: one for each Latin-1 code unit, one for all higher units together, and one for the end of
 * the subject. It may allow too much, but never too little.
 */
public final class Guard {
  /** The slot shared by every code unit above Latin-1. */
  public static final int HIGH = 256;

  /** The slot for the end of the subject. */
  public static final int END = 257;

  /** The size of the bitmap in {@code int}s. */
  public static final int WORDS = END / Integer.SIZE + 1;

  static final Guard NOTHING = new Guard(new int[WORDS]);
  static final Guard AT_END = new Guard(withSlots(new int[WORDS], END, END));
  static final Guard ANYTHING = new Guard(withSlots(new int[WORDS], 0, END));

  private final int[] words;

  private Guard(int[] words) {
    this.words = words;
  }

  static Guard of(CodePointSet set) {
    int[] words = new int[WORDS];
    for (int i = 0; i < set.rangeCount(); i++) {
      withSlots(words, Math.min(set.first(i), HIGH), Math.min(set.last(i), HIGH));
    }
    return new Guard(words);
  }

  private static int[] withSlots(int[] words, int first, int last) {
    for (int word = first >> 5; word <= last >> 5; word++) {
      int fromFirst = word == first >> 5 ? -1 << first : -1;
      int upToLast = word == last >> 5 ? -1 >>> (31 - (last & 31)) : -1;
      words[word] |= fromFirst & upToLast;
    }
    return words;
  }

  /** Whether the slot is allowed by a bitmap that was copied into {@code words} at {@code at}. */
  static boolean allows(int[] words, int at, int slot) {
    return (words[at + (slot >> 5)] & (1 << slot)) != 0;
  }

  /** Whether the slot is allowed. */
  public boolean allows(int slot) {
    return allows(words, 0, slot);
  }

  int word(int index) {
    return words[index];
  }

  Guard or(Guard other) {
    int[] result = new int[WORDS];
    for (int i = 0; i < WORDS; i++) {
      result[i] = words[i] | other.words[i];
    }
    return new Guard(result);
  }

  Guard and(Guard other) {
    int[] result = new int[WORDS];
    for (int i = 0; i < WORDS; i++) {
      result[i] = words[i] & other.words[i];
    }
    return new Guard(result);
  }

  boolean isEmpty() {
    return Arrays.equals(words, NOTHING.words);
  }

  /** Every character whose slot is allowed. */
  CodePointSet characters() {
    CodePointSet.Builder characters = new CodePointSet.Builder();
    for (int slot = 0; slot <= HIGH; slot++) {
      if (allows(slot)) {
        characters.add(slot, slot == HIGH ? Character.MAX_CODE_POINT : slot);
      }
    }
    return characters.build();
  }
}
