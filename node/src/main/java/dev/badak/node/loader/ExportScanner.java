package dev.badak.node.loader;

import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Expression;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.ast.Statement;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.grammar.source.TokenListener;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the names that a CommonJS module exports, which an import needs before the module runs.
 * It knows the same idioms as Node does, and no more, so a namespace has the same keys in both.
 */
final class ExportScanner implements TokenListener {
  /** How far into a {@code forEach} over another module's keys {@code exports} may appear. */
  private static final int COPY_LOOP_TOKENS = 80;

  final Set<String> names = new LinkedHashSet<>();

  /** The requests of the modules whose exports it passes on. */
  final Set<String> reExports = new LinkedHashSet<>();

  private final String text;
  private final Set<String> unsafeGetters = new HashSet<>();

  /** The request behind each variable that holds a required module. */
  private final Map<String, String> required = new HashMap<>();

  /** The start and end of each token. */
  private int[] bounds = new int[256];

  private int count;
  private int at;

  ExportScanner(String text) {
    this.text = text;
  }

  @Override
  public void read(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * count] = start;
    bounds[2 * count++ + 1] = end;
  }

  void scan() {
    for (int start = 0; start < count; start++) {
      at = start;
      if (is(start - 1, ".") && !is(start, "__exportStar")) {
        continue;
      }
      if (exportsObject()) {
        afterExports(at > start + 1);
      } else if (take("Object", ".", "defineProperty", "(")) {
        definition();
      } else if (take("Object", ".", "keys", "(")) {
        copyLoop();
      } else if (take("__exportStar", "(") || take("__export", "(")) {
        reExport();
      } else if (take("var") || take("const") || take("let")) {
        variable();
      }
    }
    names.removeAll(unsafeGetters);
    bounds = new int[0];
    count = 0;
  }

  private boolean exportsObject() {
    return take("exports") || take("module", ".", "exports");
  }

  private void afterExports(boolean isOfModule) {
    String name = member();
    if (take("=")) {
      if (name != null) {
        names.add(name);
      } else if (isOfModule) {
        reExports.clear();
        if (take("{")) {
          literal();
        } else {
          reExport();
        }
      }
    }
  }

  /** Reads properties for as long as their values are single words. */
  private void literal() {
    do {
      if (take("...")) {
        if (!reExport() && word() == null) {
          return;
        }
      } else {
        String quoted = string();
        String name = quoted != null ? quoted : word();
        if (name == null || (take(":") ? word() == null : quoted != null)) {
          return;
        }
        names.add(name);
      }
    } while (take(","));
  }

  private void definition() {
    String name = exportsObject() && take(",") ? string() : null;
    if (name != null) {
      boolean isHarmless = take(",", "{") && describesPlainValue();
      (isHarmless ? names : unsafeGetters).add(name);
    }
  }

  /** Whether the descriptor has a value, or a getter that only returns a variable or a member. */
  private boolean describesPlainValue() {
    take("enumerable", ":", "true", ",");
    if (take("value", ":")) {
      return true;
    } else if (take("get", ":", "function")) {
      word();
    } else if (!take("get")) {
      return false;
    }
    if (!take("(", ")", "{", "return") || word() == null) {
      return false;
    }
    member();
    take(";");
    return take("}", "}", ")") || take("}", ",", "}", ")");
  }

  private void variable() {
    String name = word();
    if (name != null && take("=")) {
      take("_interopRequireWildcard", "(");
      String request = request();
      if (request != null) {
        required.put(name, request);
      }
    }
  }

  /** What Babel and Rollup make of {@code export * from}. */
  private void copyLoop() {
    String request = required.get(word());
    if (request != null && take(")", ".", "forEach", "(", "function")) {
      for (int i = at; i < at + COPY_LOOP_TOKENS; i++) {
        if (is(i, "exports") && (is(i + 1, "[") || is(i + 1, ","))) {
          reExports.add(request);
        }
      }
    }
  }

  private boolean reExport() {
    String request = request();
    if (request != null) {
      reExports.add(request);
    }
    return request != null;
  }

  private @Nullable String request() {
    String request = take("require", "(") ? string() : null;
    return request != null && take(")") ? request : null;
  }

  /** The name in {@code .name} or {@code ['name']}. */
  private @Nullable String member() {
    if (take(".")) {
      return word();
    }
    String name = take("[") ? string() : null;
    return name != null && take("]") ? name : null;
  }

  private @Nullable String word() {
    return at < count && Character.isJavaIdentifierStart(text.codePointAt(bounds[2 * at]))
        ? text.substring(bounds[2 * at], bounds[2 * at++ + 1])
        : null;
  }

  private @Nullable String string() {
    char quote = at < count ? text.charAt(bounds[2 * at]) : ' ';
    if ((quote != '"' && quote != '\'') || bounds[2 * at + 1] - bounds[2 * at] < 2) {
      return null;
    }
    String literal = text.substring(bounds[2 * at], bounds[2 * at++ + 1]);
    return literal.indexOf('\\') < 0 ? literal.substring(1, literal.length() - 1) : decode(literal);
  }

  private static @Nullable String decode(String literal) {
    try {
      Program parsed = new Parser(false).parseScript(new Source("", "0," + literal));
      return parsed.body().getFirst()
                  instanceof Statement.ExpressionStatement(Expression.Comma pair)
              && pair.expressions().getLast() instanceof Expression.Literal(int _, String value)
          ? value
          : null;
    } catch (SyntaxException pieceOfATemplate) {
      return null;
    }
  }

  /** Moves past the tokens if they all come next. */
  private boolean take(String... tokens) {
    for (int i = 0; i < tokens.length; i++) {
      if (!is(at + i, tokens[i])) {
        return false;
      }
    }
    at += tokens.length;
    return true;
  }

  private boolean is(int index, String token) {
    return index >= 0
        && index < count
        && bounds[2 * index + 1] - bounds[2 * index] == token.length()
        && text.startsWith(token, bounds[2 * index]);
  }
}
