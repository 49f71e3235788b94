package dev.badak.node.path;

import static dev.badak.node.error.NodeErrors.requireString;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.error.NodeErrors;
import dev.badak.node.glob.Glob;
import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;
import java.util.List;

/** {@code path}: the same functions twice, each knowing its style however it is called. */
public final class PathModule {
  private PathModule() {}

  public static JsObject create(Realm realm) {
    JsObject posix = create(realm, PosixStyle.INSTANCE, ":");
    JsObject windows = create(realm, new WindowsStyle(), ";");
    for (JsObject module : List.of(posix, windows)) {
      module.put("win32", windows);
      module.put("posix", posix);
      module.put("_makeLong", module.get("toNamespacedPath"));
    }
    return posix;
  }

  private static JsObject create(Realm realm, PathStyle style, String delimiter) {
    JsObject module = realm.newObject();
    for (Operation operation : Operation.values()) {
      Code code = new PathFunction(realm, style, operation);
      module.put(
          operation.key, new BuiltinFunction(realm, code, operation.key, operation.length, false));
    }
    module.put("sep", String.valueOf(style.separator));
    module.put("delimiter", delimiter);
    return module;
  }

  private enum Operation {
    RESOLVE("resolve", 0),
    NORMALIZE("normalize", 1),
    IS_ABSOLUTE("isAbsolute", 1),
    JOIN("join", 0),
    RELATIVE("relative", 2),
    TO_NAMESPACED_PATH("toNamespacedPath", 1),
    DIRNAME("dirname", 1),
    BASENAME("basename", 2),
    EXTNAME("extname", 1),
    FORMAT("format", 1),
    PARSE("parse", 1),
    MATCHES_GLOB("matchesGlob", 2);

    final String key;
    final int length;

    Operation(String key, int length) {
      this.key = key;
      this.length = length;
    }
  }

  private static final class PathFunction extends Code implements PathStyle.Origin {
    private final Realm realm;
    private final PathStyle style;
    private final Operation operation;

    PathFunction(Realm realm, PathStyle style, Operation operation) {
      this.realm = realm;
      this.style = style;
      this.operation = operation;
    }

    /** Programs replace {@code process.cwd}, and expect paths to follow. */
    @Override
    public String directory() {
      return Conversions.toText(Access.invoke(realm, Host.of(realm).parts.get("process"), "cwd"));
    }

    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      Object first = arg(arguments, 0);
      Object second = arg(arguments, 1);
      return switch (operation) {
        case RESOLVE -> style.resolve(toResolve(arguments), this);
        case NORMALIZE -> style.normalize(requireString("path", first));
        case IS_ABSOLUTE -> style.isAbsolute(requireString("path", first));
        case JOIN -> style.join(toJoin(arguments));
        case RELATIVE ->
            style.relative(requireString("from", first), requireString("to", second), this);
        case TO_NAMESPACED_PATH ->
            Strings.isString(first) ? style.toNamespaced(Strings.flat(first), this) : first;
        case DIRNAME -> style.dirname(requireString("path", first));
        case BASENAME -> {
          String suffix = second == UNDEFINED ? "" : requireString("suffix", second);
          yield style.basename(requireString("path", first), suffix);
        }
        case EXTNAME -> style.extname(requireString("path", first));
        case FORMAT -> format(NodeErrors.requireObject("pathObject", first));
        case PARSE -> toObject(style.parse(requireString("path", first)));
        case MATCHES_GLOB -> {
          String path = requireString("path", first).replace(style.separator, '/');
          yield Glob.of(requireString("pattern", second)).matches(path);
        }
      };
    }

    private static List<String> toJoin(Object[] arguments) {
      String[] parts = new String[arguments.length];
      for (int i = 0; i < parts.length; i++) {
        parts[i] = requireString("path", arguments[i]);
      }
      return Arrays.asList(parts);
    }

    /** What comes before the last absolute path is not looked at, and so may be anything. */
    private List<String> toResolve(Object[] arguments) {
      String[] paths = new String[arguments.length];
      boolean isSettled = false;
      for (int i = paths.length - 1; i >= 0; i--) {
        if (Strings.isString(arguments[i])) {
          paths[i] = Strings.flat(arguments[i]);
        } else {
          paths[i] = isSettled ? "" : requireString("paths[" + i + "]", arguments[i]);
        }
        isSettled |= style.isAbsolute(paths[i]);
      }
      return Arrays.asList(paths);
    }

    private String format(JsObject pieces) {
      String root = piece(pieces, "root");
      String given = piece(pieces, "dir");
      String directory = given.isEmpty() ? root : given;
      String base = piece(pieces, "base");
      if (base.isEmpty()) {
        String extension = piece(pieces, "ext");
        boolean lacksDot = !extension.isEmpty() && !extension.startsWith(".");
        base = piece(pieces, "name") + (lacksDot ? "." : "") + extension;
      }
      return directory.equals(root) ? directory + base : directory + style.separator + base;
    }

    private static String piece(JsObject pieces, String key) {
      Object value = pieces.get(key);
      return Conversions.toBoolean(value) ? Conversions.toText(value) : "";
    }

    private JsObject toObject(PathStyle.Pieces pieces) {
      JsObject object = realm.newObject();
      object.put("root", pieces.root());
      object.put("dir", pieces.directory());
      object.put("base", pieces.base());
      object.put("ext", pieces.extension());
      object.put("name", pieces.name());
      return object;
    }
  }
}
