package dev.badak.embed.api;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** See {@link ModuleLoader#ofFolder}. */
record FolderLoader(Path folder) implements ModuleLoader {
  @Override
  public @Nullable Script load(String specifier, String referrer) throws IOException {
    Path root = folder.toRealPath();
    Path file;
    try {
      file =
          specifier.startsWith(".")
              ? root.resolve(referrer).resolveSibling(specifier).normalize()
              : root.resolve(specifier).normalize();
    } catch (InvalidPathException namesNoFile) {
      return null;
    }
    // What lies outside is as good as missing, so that a script cannot learn what is there.
    if (!file.startsWith(root) || !Files.isRegularFile(file)) {
      return null;
    }
    file = file.toRealPath();
    if (!file.startsWith(root)) {
      return null;
    }
    String name = root.relativize(file).toString().replace(File.separatorChar, '/');
    String text = Files.readString(file);
    return name.endsWith(".json") ? Script.jsonModule(name, text) : Script.parseModule(name, text);
  }
}
