package dev.badak.embed.api;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Finds the modules that scripts and modules import. */
@FunctionalInterface
public interface ModuleLoader {
  /**
   * Finds a module. A context asks once for each specifier and referrer, and takes modules with the
   * same {@linkplain Script#name name} to be the same.
   *
   * @param specifier the string in the import
   * @param referrer the name of the code that imports
   * @return from {@link Script#parseModule} or {@link Script#jsonModule}; null if there is none
   * @throws IOException which the script sees as an error
   */
  @Nullable Script load(String specifier, String referrer) throws IOException;

  /**
   * A loader of the UTF-8 files in a folder and below it. A specifier that starts with a dot is
   * relative to its referrer, and any other to the folder. Neither {@code ..} nor a link leads out.
   * Each module is named by its path from the folder.
   *
   * @param folder where the modules are
   * @return the loader
   */
  static ModuleLoader ofFolder(Path folder) {
    return new FolderLoader(folder);
  }
}
