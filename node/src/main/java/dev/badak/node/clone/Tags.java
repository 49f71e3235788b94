package dev.badak.node.clone;

import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.object.Intrinsic;
import java.util.List;

/** The bytes that start each kind of value. A closing tag is followed by counts to check. */
final class Tags {
  static final int VERSION = 15;

  static final char HEADER = 0xFF;
  static final char PADDING = 0;
  static final char UNDEFINED_VALUE = '_';
  static final char NULL_VALUE = '0';
  static final char TRUE = 'T';
  static final char FALSE = 'F';
  static final char INT32 = 'I';
  static final char UINT32 = 'U';
  static final char DOUBLE = 'N';
  static final char BIGINT = 'Z';
  static final char LATIN1 = '"';
  static final char UTF16 = 'c';
  static final char UTF8 = 'S';
  static final char REFERENCE = '^';
  static final char OBJECT = 'o';
  static final char END_OBJECT = '{';
  static final char DENSE_ARRAY = 'A';
  static final char END_DENSE_ARRAY = '$';
  static final char HOLE = '-';
  static final char SPARSE_ARRAY = 'a';
  static final char END_SPARSE_ARRAY = '@';
  static final char DATE = 'D';
  static final char BOXED_TRUE = 'y';
  static final char BOXED_FALSE = 'x';
  static final char BOXED_NUMBER = 'n';
  static final char BOXED_BIGINT = 'z';
  static final char BOXED_STRING = 's';
  static final char REGEXP = 'R';
  static final char MAP = ';';
  static final char END_MAP = ':';
  static final char SET = '\'';
  static final char END_SET = ',';
  static final char MEMORY = 'B';
  static final char RESIZABLE_MEMORY = '~';
  static final char TRANSFERRED_MEMORY = 't';
  static final char SHARED_MEMORY = 'u';
  static final char HOST_OBJECT = '\\';

  /** Not V8's: in a {@link Message}, the number of a value that travels beside the bytes. */
  static final char BESIDE = 1;

  /** Follows the memory that it is a view of. */
  static final char VIEW = 'V';

  static final char DATA_VIEW = '?';
  static final int TRACKS_LENGTH = 1;
  static final int OVER_RESIZABLE = 2;

  static final char ERROR = 'r';
  static final char MESSAGE = 'm';
  static final char STACK = 's';
  static final char CAUSE = 'c';
  static final char END_ERROR = '.';

  /** The letter of each of {@link #ERRORS}. */
  static final String ERROR_LETTERS = "ERFSTU";

  static final List<Intrinsic> ERRORS =
      List.of(
          Intrinsic.EVAL_ERROR,
          Intrinsic.RANGE_ERROR,
          Intrinsic.REFERENCE_ERROR,
          Intrinsic.SYNTAX_ERROR,
          Intrinsic.TYPE_ERROR,
          Intrinsic.URI_ERROR);

  /** The flags of a regular expression, from the lowest bit. */
  static final String FLAGS = "gimyusldv";

  private Tags() {}

  static char of(ElementType type) {
    return switch (type) {
      case INT8 -> 'b';
      case UINT8 -> 'B';
      case UINT8_CLAMPED -> 'C';
      case INT16 -> 'w';
      case UINT16 -> 'W';
      case INT32 -> 'd';
      case UINT32 -> 'D';
      case FLOAT16 -> 'h';
      case FLOAT32 -> 'f';
      case FLOAT64 -> 'F';
      case BIGINT64 -> 'q';
      case BIGUINT64 -> 'Q';
    };
  }
}
