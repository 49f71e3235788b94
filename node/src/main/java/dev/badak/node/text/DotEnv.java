package dev.badak.node.text;

import java.util.Map;
import java.util.TreeMap;

/** The format of {@code .env} files. A line that is not an assignment is skipped. */
public final class DotEnv {
  private final String text;
  private int at;

  private DotEnv(String text) {
    this.text = text;
  }

  /** The variables in order of name. */
  public static Map<String, String> parse(String source) {
    DotEnv reader = new DotEnv(source.replace("\r", "").replaceFirst("^\uFEFF", ""));
    Map<String, String> variables = new TreeMap<>();
    while (reader.at < reader.text.length()) {
      reader.readLine(variables);
    }
    return variables;
  }

  private void readLine(Map<String, String> variables) {
    String line = text.substring(at, endOfLine());
    int equals = line.indexOf('=');
    String name = equals < 0 ? "" : line.substring(0, equals).strip();
    if (!name.isEmpty() && !name.startsWith("#")) {
      String rest = line.substring(equals + 1).stripLeading();
      at += line.length() - rest.length();
      variables.put(name.replaceFirst("^export +", ""), readValue(rest));
    }
    at = endOfLine() + 1;
  }

  private String readValue(String restOfLine) {
    if (restOfLine.isEmpty() || "'\"`".indexOf(restOfLine.charAt(0)) < 0) {
      int comment = restOfLine.indexOf('#');
      return (comment < 0 ? restOfLine : restOfLine.substring(0, comment)).strip();
    }
    char quote = restOfLine.charAt(0);
    int end = text.indexOf(quote, at + 1);
    if (end < 0) {
      return restOfLine;
    }
    String value = text.substring(at + 1, end);
    at = end;
    return quote == '"' ? value.replace("\\n", "\n") : value;
  }

  private int endOfLine() {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }
}
