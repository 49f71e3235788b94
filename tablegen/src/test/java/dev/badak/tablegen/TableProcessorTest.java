package dev.badak.tablegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TableProcessorTest {
  @Test
  void identifierTablesHoldUnicode17(@TempDir Path directory) throws Exception {
    String probe =
        """
        public Object call() {
          int starts = 0;
          int parts = 0;
          for (int cp = -1; cp <= 0x110000; cp++) {
            if (dev.badak.grammar.unicode.IdentifierTables.isStart(cp)) starts++;
            if (dev.badak.grammar.unicode.IdentifierTables.isPart(cp)) parts++;
          }
          String sample = "";
          for (int cp : new int[] {'@', 'A', 'z', '{', '0', '$', 0x323B0, 0xE01EF, 0xE01F0}) {
            sample += dev.badak.grammar.unicode.IdentifierTables.isStart(cp) ? "S"
                : dev.badak.grammar.unicode.IdentifierTables.isPart(cp) ? "p" : "-";
          }
          return List.of(starts, parts, sample);
        }
        """;
    assertThat(new Compilation(directory).run("object", probe, "-Atablegen=identifiers"))
        .isEqualTo("[145916, 149240, -SS-p-Sp-]");
  }

  @Test
  void everySlotOfEveryClassHoldsItsOwnValue(@TempDir Path directory) throws Exception {
    String probe =
        """
        public Object call() {
          Set<Class<?>> classes = new HashSet<>();
          int wrong = 0;
          for (int r = 0; r < 20; r++) {
            for (int p = 0; p < 20; p++) {
              int refs = SlotClasses.roundRefs(r);
              int bits = SlotClasses.roundBits(p);
              JsObject o = SlotClasses.allocate(refs, bits, new Shape());
              classes.add(o.getClass());
              if (o.getClass() != SlotClasses.classOf(refs, bits)) wrong++;
              for (int i = 0; i < refs; i++) SlotClasses.setRef(o, i, i);
              for (int i = 0; i < bits; i++) o.setInlineBits(i, -i);
              for (int i = 0; i < refs; i++) if (!SlotClasses.ref(o, i).equals(i)) wrong++;
              for (int i = 0; i < bits; i++) if (o.inlineBits(i) != -i) wrong++;
            }
          }
          return List.of(classes.size(), wrong, SlotClasses.roundRefs(9), SlotClasses.roundBits(4));
        }
        """;
    assertThat(new Compilation(directory).run("object", probe, "-Atablegen=runtime"))
        .isEqualTo("[56, 0, 12, 4]");
  }

  @Test
  void unknownTableIsAnError(@TempDir Path directory) throws Exception {
    assertThat(new Compilation(directory).compile("object", "", "-Atablegen=other"))
        .contains("takes identifiers, properties or runtime, not other");
  }
}
