package dev.badak.node.zlib;

/** What surrounds deflated data. */
enum Wrapper {
  /** Nothing: RFC 1951. */
  RAW,
  /** RFC 1950. */
  ZLIB,
  /** RFC 1952. */
  GZIP,
  /** For reading only: whichever of the last two the first byte shows. */
  EITHER
}
