package dev.badak.benchmarks.curve;

import java.util.List;
import java.util.Locale;

/** The text of a picture with a white background. */
final class Svg {
  private final StringBuilder text = new StringBuilder();

  Svg(int width, int height, String title) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
            + " font-family='Helvetica, Arial, sans-serif' font-size='13' fill='#57606a'>",
        width, height);
    add("<title>%s</title>", escape(title));
    add("<rect width='%d' height='%d' rx='6' fill='white'/>", width, height);
  }

  void text(double x, double y, String attributes, String content) {
    add("<text x='%.1f' y='%.1f' %s>%s</text>", x, y, attributes, escape(content));
  }

  void line(double x1, double y1, double x2, double y2, String attributes) {
    shape("polyline", List.of(point(x1, y1), point(x2, y2)), attributes);
  }

  /** A {@code polyline} or a {@code polygon}. */
  void shape(String element, List<String> points, String attributes) {
    add("<%s points='%s' %s/>", element, String.join(" ", points), attributes);
  }

  /** A path whose origin is at a point. */
  void symbol(double x, double y, String path, String attributes) {
    add("<path transform='translate(%s)' d='%s' %s/>", point(x, y), path, attributes);
  }

  static String point(double x, double y) {
    return String.format(Locale.ROOT, "%.1f,%.1f", x, y);
  }

  String finish() {
    return text + "</svg>\n";
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private void add(String format, Object... arguments) {
    text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }

  private static String escape(String content) {
    return content.replace("&", "&amp;").replace("<", "&lt;").replaceAll("\\p{Cntrl}", " ");
  }
}
