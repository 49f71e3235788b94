package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_DIRECTORY;
import static dev.badak.node.posix.Platform.O_RDONLY;
import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.node.path.PosixStyle;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** {@code readdir}, and the two operations that {@code Dir} is made of. */
final class Listing extends Request<List<Listing.Level>> {
  /** The entries of one directory, which is at {@code route} below the one that was asked for. */
  static final class Level {
    final FilePath directory;
    final byte[] route;
    List<Entry> entries = List.of();

    Level(FilePath directory, byte[] route) {
      this.directory = directory;
      this.route = route;
    }
  }

  private final FileOptions options;
  private final FilePath root;
  private final Object given;
  private final boolean hasTypes;
  private final boolean isRecursive;

  Listing(Arguments arguments) {
    options = arguments.options(1);
    root = arguments.path();
    given = FilePath.isUrl(arguments.get(0)) ? root.name() : arguments.get(0);
    hasTypes = Conversions.toBoolean(options.get("withFileTypes"));
    Object recursive = options.get("recursive");
    isRecursive = recursive != NULL && Arguments.flag("options.recursive", recursive);
  }

  @Override
  List<Level> work() throws IOException {
    List<Level> levels = new ArrayList<>(List.of(new Level(root, new byte[0])));
    for (int i = 0; i < levels.size(); i++) {
      Level level = levels.get(i);
      level.entries = Entry.list(level.directory, hasTypes || isRecursive);
      for (Entry entry : isRecursive ? level.entries : List.<Entry>of()) {
        FilePath path = level.directory.child(entry.name);
        if (entry.type == FileType.DIRECTORY
            || (entry.type == FileType.LINK && Exists.isDirectory(path))) {
          levels.add(new Level(path, FilePath.join(level.route, entry.name)));
        }
      }
    }
    return levels;
  }

  @Override
  Object toValue(Realm realm, List<Level> levels) {
    JsArray result = JsArray.empty(realm);
    for (Level level : levels) {
      if (hasTypes) {
        Object parent =
            level.route.length == 0 ? given : PosixStyle.INSTANCE.normalize(level.directory.name());
        appendDirents(realm, level.entries, parent, options, result);
      } else {
        for (Entry entry : level.entries) {
          result.append(options.toName(realm, FilePath.join(level.route, entry.name)));
        }
      }
    }
    return result;
  }

  private static JsArray appendDirents(
      Realm realm, List<Entry> entries, Object parent, FileOptions options, JsArray result) {
    Dirents dirents = Dirents.of(realm);
    for (Entry entry : entries) {
      result.append(dirents.create(options.toName(realm, entry.name), parent, entry.type));
    }
    return result;
  }

  /** Gives a descriptor. */
  static Request<?> open(Arguments arguments) {
    return OpenFiles.open(arguments.realm, "opendir", arguments.path(), O_RDONLY | O_DIRECTORY, 0);
  }

  /** Takes that descriptor, its path and an encoding. Gives some Dirents, or none at the end. */
  static Request<?> readSome(Arguments arguments) {
    Realm realm = arguments.realm;
    FileNumber descriptor = arguments.descriptor();
    FilePath path = arguments.path(1, "path");
    FileOptions options = arguments.options(2);
    return Request.of(
        () -> Entry.readSome(descriptor.forCall("readdir"), path),
        entries -> appendDirents(realm, entries, arguments.get(1), options, JsArray.empty(realm)));
  }
}
