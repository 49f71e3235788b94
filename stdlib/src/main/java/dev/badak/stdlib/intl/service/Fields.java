package dev.badak.stdlib.intl.service;

import com.ibm.icu.text.ConstrainedFieldPosition;
import com.ibm.icu.text.FormattedValue;
import com.ibm.icu.text.NumberFormat;
import com.ibm.icu.text.UFormat;
import java.text.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Cuts ICU's text into parts. Its fields nest, and a character belongs to the innermost. */
public final class Fields {
  /** Names the part for one of ICU's fields, or gives null if it is only literal text. */
  @FunctionalInterface
  public interface Namer {
    @Nullable String name(Format.Field field, @Nullable String source);
  }

  private record Extent(Format.Field field, int length) {}

  private record Span(String source, int limit) {
    static Span at(ConstrainedFieldPosition at) {
      return new Span(
          Objects.equals(at.getFieldValue(), 0) ? "startRange" : "endRange", at.getLimit());
    }
  }

  private Fields() {}

  public static List<Part> split(FormattedValue value, Namer namer) {
    return split(value, namer, null);
  }

  /** Also says which end of the range each part comes from. */
  public static List<Part> splitRange(FormattedValue value, Namer namer) {
    return split(value, namer, Part.SHARED);
  }

  private static List<Part> split(FormattedValue value, Namer namer, @Nullable String usualSource) {
    String text = value.toString();
    @Nullable Extent[] owners = new Extent[text.length()];
    SortedMap<Integer, Span> spans = new TreeMap<>();
    ConstrainedFieldPosition at = new ConstrainedFieldPosition();
    while (value.nextPosition(at)) {
      if (!(at.getField() instanceof UFormat.SpanField)) {
        claim(owners, at);
      } else if (spans.put(at.getStart(), Span.at(at)) != null) {
        // ICU would alternate for ever between a misplaced span and the integer before it.
        at.setState(NumberFormat.Field.INTEGER, null, at.getStart(), at.getStart() + 1);
      }
    }
    @Nullable String[] sources = new String[text.length()];
    Arrays.fill(sources, usualSource);
    // ICU places a range's ends before it puts a space after their shared currency, as in CHF 3–5.
    int shift = !spans.isEmpty() && Character.isSpaceChar(text.charAt(spans.firstKey())) ? 1 : 0;
    spans.forEach(
        (start, span) ->
            Arrays.fill(
                sources, start + shift, Math.min(span.limit + shift, sources.length), span.source));
    return cut(text, owners, sources, namer);
  }

  private static void claim(@Nullable Extent[] owners, ConstrainedFieldPosition at) {
    Extent extent = new Extent(at.getField(), at.getLimit() - at.getStart());
    for (int i = at.getStart(); i < at.getLimit(); i++) {
      Extent owner = owners[i];
      if (owner == null || extent.length < owner.length) {
        owners[i] = extent;
      }
    }
  }

  private static List<Part> cut(
      String text, @Nullable Extent[] owners, @Nullable String[] sources, Namer namer) {
    List<Part> parts = new ArrayList<>();
    String[] types = new String[text.length()];
    for (int i = 0; i < types.length; i++) {
      Extent owner = owners[i];
      String type = owner == null ? null : namer.name(owner.field, sources[i]);
      types[i] = type == null ? Part.LITERAL : type;
    }
    int start = 0;
    for (int end = 1; end <= types.length; end++) {
      if (end == types.length
          || !types[end].equals(types[start])
          || !Objects.equals(sources[end], sources[start])) {
        parts.add(new Part(types[start], text.substring(start, end), sources[start]));
        start = end;
      }
    }
    return parts;
  }
}
