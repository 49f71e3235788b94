package dev.badak.stdlib.string;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Collator;
import com.ibm.icu.text.Normalizer2;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Realm;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What strings ask of ICU, in a class of its own so that simple text never loads it. Each part of
 * ICU loads at its first use, which must not run out of stack.
 */
final class UnicodeText {
  private boolean casesLoaded;
  private @Nullable Collator collator;

  private UnicodeText() {}

  static UnicodeText of(Realm realm) {
    UnicodeText known = realm.agent.attachment(UnicodeText.class);
    return known != null ? known : realm.agent.attach(UnicodeText.class, new UnicodeText());
  }

  String changeCase(String text, boolean upper) {
    if (!casesLoaded) {
      StackRoom.ensureAmple();
      casesLoaded = true;
    }
    return upper
        ? UCharacter.toUpperCase(Locale.ROOT, text)
        : UCharacter.toLowerCase(Locale.ROOT, text);
  }

  static String normalize(String text, boolean compatibility, boolean composed) {
    StackRoom.ensureAmple();
    Normalizer2.Mode mode = composed ? Normalizer2.Mode.COMPOSE : Normalizer2.Mode.DECOMPOSE;
    return Normalizer2.getInstance(null, compatibility ? "nfkc" : "nfc", mode).normalize(text);
  }

  /** Unicode's default order, in which canonically equivalent texts are equal. */
  int compare(String left, String right) {
    if (collator == null) {
      StackRoom.ensureAmple();
      collator = Collator.getInstance(Locale.ROOT);
      collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
    }
    return collator.compare(left, right);
  }
}
