package dev.badak.node.fs;

import dev.badak.node.error.DetailedErrors;
import dev.badak.node.error.Errno;
import dev.badak.node.glob.Glob;
import dev.badak.node.glob.NamePattern;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Arrays;
import java.util.List;

/**
 * {@code binding/fs}: what the module's JavaScript files need. {@code blocking} and {@code
 * promises} hold every operation, out of the reach of a program that patches {@code fs}.
 */
public final class FsBinding {
  private static final Symbol HANDLE = new Symbol("FileHandle");

  private FsBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    FsBindingTable.install(realm, binding);
    binding.put("blocking", operations(realm, Form.BLOCKING));
    binding.put("promises", operations(realm, Form.PROMISE));
    binding.put("Dirent", Dirents.of(realm).constructor);
    binding.put("Stats", StatsClasses.of(realm).constructor);
    binding.put("handleBrand", HANDLE);
    return binding;
  }

  private static JsObject operations(Realm realm, Form form) {
    JsObject functions = realm.newObject();
    for (Operation operation : Operation.values()) {
      functions.put(operation.key, OperationCode.function(realm, operation, form));
    }
    return functions;
  }

  static boolean isHandle(Object value) {
    return value instanceof JsObject object && object.has(HANDLE);
  }

  /** Checks a path, and gives it back as a string or bytes. */
  @Builtin(name = "requirePath")
  static Object requirePath(Realm realm, Object self, Object role, Object path) {
    Object name = FilePath.isUrl(path) ? FilePath.pathOfUrl(realm, path) : path;
    FilePath.bytesOf(realm, Conversions.toText(role), name);
    return name;
  }

  /** Checks an options argument, and gives it back as an object. */
  @Builtin(name = "requireOptions")
  static Object requireOptions(Realm realm, Object self, Object given) {
    return new FileOptions(given).toObject(realm);
  }

  @Builtin(name = "requireCopyMode")
  static int requireCopyMode(Realm realm, Object self, Object mode) {
    return Arguments.bits(mode);
  }

  @Builtin(name = "detailedError")
  static Object detailedError(Realm realm, Object self, Object[] arguments) {
    String[] texts = Arrays.stream(arguments).map(Conversions::toText).toArray(String[]::new);
    int number = Errno.valueOf(texts[3]).number;
    return DetailedErrors.of(texts[0], texts[1], texts[2], number, texts[4], texts[5]).value();
  }

  /** The Stats of a file that is not there. */
  @Builtin(name = "zeroStats")
  static Object zeroStats(Realm realm, Object self, Object isBigInt) {
    return StatsClasses.of(realm).create(FileStatus.blank(0), Conversions.toBoolean(isBigInt));
  }

  /** The Dirent of a file whose Stats are known. */
  @Builtin(name = "direntOf")
  static Object direntOf(Realm realm, Object self, Object name, Object parent, Object stats) {
    int mode = Conversions.toInt32(((JsObject) stats).get("mode"));
    return Dirents.of(realm).create(name, parent, FileType.ofMode(mode));
  }

  /** A function that tells whether a path matches the pattern. */
  @Builtin(name = "globMatcher")
  static Object globMatcher(Realm realm, Object self, Object pattern) {
    Glob glob = Glob.of(Strings.flat(pattern));
    return NativeClosure.create(realm, "", 1, (_, path) -> glob.matches(Strings.flat(path[0])));
  }

  /** For each choice of the pattern's braces, its names: {@code {text, isLiteral, matches}}. */
  @Builtin(name = "parseGlob")
  static Object parseGlob(Realm realm, Object self, Object pattern) {
    JsArray choices = JsArray.empty(realm);
    for (List<NamePattern> choice : Glob.of(Strings.flat(pattern)).choices()) {
      choices.append(JsArray.copyOf(realm, choice.stream().map(p -> toObject(realm, p)).toList()));
    }
    return choices;
  }

  private static JsObject toObject(Realm realm, NamePattern pattern) {
    JsObject object = realm.newObject();
    object.put("text", pattern.text);
    object.put("isLiteral", pattern.isLiteral());
    object.put(
        "matches",
        NativeClosure.create(realm, "", 1, (_, name) -> pattern.matches(Strings.flat(name[0]))));
    return object;
  }

  /** See {@link FileWatch}. */
  @Builtin(name = "watch")
  static Object watch(Realm realm, Object self, Object path, Object listener) {
    return FileWatch.start(realm, FilePath.of(realm, "filename", path), JsFunction.cast(listener));
  }
}
