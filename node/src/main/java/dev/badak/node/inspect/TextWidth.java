package dev.badak.node.inspect;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import java.text.Normalizer;

/** How many cells of a terminal a text takes. */
public final class TextWidth {
  /** Below the combining marks every printable character takes one cell, and ICU need not load. */
  private static final int FIRST_IRREGULAR = 0x300;

  private TextWidth() {}

  public static int of(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= FIRST_IRREGULAR) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
            .codePoints()
            .map(TextWidth::of)
            .sum();
      }
      width += Character.isISOControl(text.charAt(i)) ? 0 : 1;
    }
    return width;
  }

  private static int of(int c) {
    int type = Character.getType(c);
    if (type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || UCharacter.hasBinaryProperty(c, UProperty.EMOJI_MODIFIER)) {
      return 0;
    }
    int eastAsian = UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
    boolean isWide =
        eastAsian == UCharacter.EastAsianWidth.WIDE
            || eastAsian == UCharacter.EastAsianWidth.FULLWIDTH
            || UCharacter.hasBinaryProperty(c, UProperty.EMOJI_PRESENTATION);
    return isWide ? 2 : 1;
  }

  /** Leaves out the sequences that colour the text. */
  public static int visible(String text) {
    return of(ControlSequences.strip(text));
  }
}
