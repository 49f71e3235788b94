package dev.badak.stdlib.intl.text;

import com.ibm.icu.text.ConstrainedFieldPosition;
import com.ibm.icu.text.FormattedValue;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.util.ULocale;
import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.intl.service.Part;
import java.util.ArrayList;
import java.util.List;

/** Joins items into a list, such as "a, b, and c". */
public final class ListWriter {
  static final String ELEMENT = "element";

  /** Stands in for an empty item, for which ICU would report no position. */
  private static final String PLACEHOLDER = "?";

  private final ListFormatter formatter;

  public ListWriter(ULocale locale, String type, String style) {
    formatter =
        ListFormatter.getInstance(
            locale,
            switch (type) {
              case "conjunction" -> ListFormatter.Type.AND;
              case "disjunction" -> ListFormatter.Type.OR;
              default -> ListFormatter.Type.UNITS;
            },
            switch (style) {
              case "long" -> ListFormatter.Width.WIDE;
              case "short" -> ListFormatter.Width.SHORT;
              default -> ListFormatter.Width.NARROW;
            });
  }

  /** The parts of all the items, with literal parts between them. */
  public List<Part> join(List<List<Part>> items) {
    List<String> texts =
        items.stream().map(Part::join).map(text -> text.isEmpty() ? PLACEHOLDER : text).toList();
    Errors.checkStringLength(texts.stream().mapToLong(String::length).sum());
    FormattedValue list = formatter.formatToValue(texts);
    String text = list.toString();
    List<Part> parts = new ArrayList<>();
    ConstrainedFieldPosition at = new ConstrainedFieldPosition();
    at.constrainField(ListFormatter.SpanField.LIST_SPAN);
    int done = 0;
    while (list.nextPosition(at)) {
      if (at.getStart() > done) {
        parts.add(new Part(Part.LITERAL, text.substring(done, at.getStart())));
      }
      parts.addAll(items.get((Integer) at.getFieldValue()));
      done = at.getLimit();
    }
    if (done < text.length()) {
      parts.add(new Part(Part.LITERAL, text.substring(done)));
    }
    return parts;
  }
}
