package dev.badak.node.http;

/** Facts about a head, read or written, as bits of one number that JavaScript can take at once. */
enum Trait {
  HAS_CONNECTION,
  HAS_CONTENT_LENGTH,
  HAS_DATE,
  HAS_EXPECT,
  HAS_HOST,
  HAS_KEEP_ALIVE,
  HAS_TRAILER,
  HAS_TRANSFER_ENCODING,
  HAS_UPGRADE,

  // What Connection lists.
  SAYS_CLOSE,
  SAYS_KEEP_ALIVE,
  SAYS_UPGRADE,

  IS_CHUNKED,

  // Conclusions about a head that was received.
  IS_PERSISTENT,
  IS_UPGRADE;

  @SuppressWarnings("EnumOrdinal") // JavaScript is told the bits, and assumes none.
  final int bit = 1 << ordinal();

  boolean isIn(int traits) {
    return (traits & bit) != 0;
  }

  /** What the presence of a field and its value say. Of a coding, only the last one counts. */
  static int of(FieldName name, String value) {
    return switch (name.role) {
      case CONNECTION -> HAS_CONNECTION.bit | ofConnection(value);
      case CONTENT_LENGTH -> HAS_CONTENT_LENGTH.bit;
      case DATE -> HAS_DATE.bit;
      case EXPECT -> HAS_EXPECT.bit;
      case HOST -> HAS_HOST.bit;
      case KEEP_ALIVE -> HAS_KEEP_ALIVE.bit;
      case TRAILER -> HAS_TRAILER.bit;
      case TRANSFER_ENCODING ->
          HAS_TRANSFER_ENCODING.bit
              | (isItem(value, value.lastIndexOf(',') + 1, "chunked") ? IS_CHUNKED.bit : 0);
      case UPGRADE -> value.isEmpty() ? 0 : HAS_UPGRADE.bit;
      default -> 0;
    };
  }

  static int ofConnection(String list) {
    return (lists(list, "keep-alive") ? SAYS_KEEP_ALIVE.bit : 0)
        | (lists(list, "close") ? SAYS_CLOSE.bit : 0)
        | (lists(list, "upgrade") ? SAYS_UPGRADE.bit : 0);
  }

  /** Whether a list with commas has the word, in any case. */
  static boolean lists(String list, String word) {
    int start = 0;
    while (!isItem(list, start, word)) {
      start = list.indexOf(',', start) + 1;
      if (start == 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean isItem(String list, int start, String word) {
    int from = afterBlanks(list, start);
    if (!list.regionMatches(true, from, word, 0, word.length())) {
      return false;
    }
    int next = afterBlanks(list, from + word.length());
    return next == list.length() || list.charAt(next) == ',';
  }

  private static int afterBlanks(String text, int start) {
    int at = start;
    while (at < text.length() && Alphabet.BLANK.has(text.charAt(at))) {
      at++;
    }
    return at;
  }
}
