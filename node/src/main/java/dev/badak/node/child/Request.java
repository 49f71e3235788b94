package dev.badak.node.child;

import dev.badak.node.host.Host;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Oddball;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What to start, as {@code child_process} has checked and completed it.
 *
 * @param arguments the first is the name that the program is given
 * @param environment each is NAME=value
 * @param stdio for each of the child's descriptors, one of ours, {@link #IGNORE} or {@link #PIPE}
 * @param user {@link #UNCHANGED} or an id, as is {@code group}
 */
record Request(
    String file,
    List<String> arguments,
    List<String> environment,
    Path directory,
    List<Integer> stdio,
    boolean isDetached,
    int user,
    int group) {
  static final int IGNORE = -1;
  static final int PIPE = -2;
  static final int UNCHANGED = -1;

  static Request from(Host host, JsObject options) {
    Object directory = options.get("cwd");
    return new Request(
        Conversions.toText(options.get("file")),
        listOf(options.get("args"), Conversions::toText),
        listOf(options.get("envPairs"), Conversions::toText),
        Oddball.isNullish(directory)
            ? host.directory()
            : host.resolve(Conversions.toText(directory)),
        listOf(options.get("descriptors"), Conversions::toInt32),
        Conversions.toBoolean(options.get("detached")),
        options.get("uid") instanceof Integer id ? id : UNCHANGED,
        options.get("gid") instanceof Integer id ? id : UNCHANGED);
  }

  private static <T> List<T> listOf(Object array, Function<Object, T> convert) {
    List<T> items = new ArrayList<>();
    for (Object item : Access.listFromArrayLike(array)) {
      items.add(convert.apply(item));
    }
    return items;
  }

  /** Where the program may be, in order: the child's own PATH is searched. */
  List<Path> candidates() {
    if (file.contains("/")) {
      return List.of(directory.resolve(file));
    }
    String search = "/usr/local/bin:/bin:/usr/bin";
    for (String variable : environment) {
      search = variable.startsWith("PATH=") ? variable.substring("PATH=".length()) : search;
    }
    List<Path> candidates = new ArrayList<>();
    for (String folder : search.split(":", -1)) {
      candidates.add(directory.resolve(folder).resolve(file));
    }
    return candidates;
  }
}
