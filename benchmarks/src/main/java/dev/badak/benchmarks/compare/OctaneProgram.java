package dev.badak.benchmarks.compare;

import java.util.List;
import java.util.Locale;

/** The programs of Octane 9. */
enum OctaneProgram {
  BOX2D,
  CODE_LOAD,
  CRYPTO,
  DELTABLUE,
  EARLEY_BOYER,
  GBEMU,
  MANDREEL,
  NAVIER_STOKES,
  PDFJS,
  RAYTRACE,
  REGEXP,
  RICHARDS,
  SPLAY,
  TYPESCRIPT,
  ZLIB;

  /** Its source files, in the order in which they load. */
  List<String> files() {
    return switch (this) {
      case GBEMU -> List.of("gbemu-part1.js", "gbemu-part2.js");
      case TYPESCRIPT -> List.of("typescript.js", "typescript-input.js", "typescript-compiler.js");
      case ZLIB -> List.of("zlib.js", "zlib-data.js");
      default -> List.of(this + ".js");
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
