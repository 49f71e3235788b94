package dev.badak.stdlib.string;

import com.ibm.icu.lang.UCharacter;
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
  private final @Nullable Normalizer2[] normalizers = new Normalizer2[4];

  private UnicodeText() {}

  static UnicodeText of(Realm realm) {
    UnicodeText known = realm.agent.attachment(UnicodeText.class);
    return known != null ? known : realm.agent.attach(UnicodeText.class, new UnicodeText());
  }

  String changeCase(String text, Locale rules, boolean upper) {
    if (!casesLoaded) {
      StackRoom.ensureAmple();
      casesLoaded = true;
    }
    return upper ? UCharacter.toUpperCase(rules, text) : UCharacter.toLowerCase(rules, text);
  }

  String normalize(String text, boolean compatibility, boolean composed) {
    int form = (compatibility ? 2 : 0) + (composed ? 1 : 0);
    Normalizer2 normalizer = normalizers[form];
    if (normalizer == null) {
      StackRoom.ensureAmple();
      Normalizer2.Mode mode = composed ? Normalizer2.Mode.COMPOSE : Normalizer2.Mode.DECOMPOSE;
      normalizer = Normalizer2.getInstance(null, compatibility ? "nfkc" : "nfc", mode);
      normalizers[form] = normalizer;
    }
    return normalizer.normalize(text);
  }
}
