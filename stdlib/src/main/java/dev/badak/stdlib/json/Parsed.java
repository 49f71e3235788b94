package dev.badak.stdlib.json;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A parsed value with what a reviver may learn of its origin (ECMA-262 #sec-json-parse-record).
 *
 * @param source the text of a primitive
 * @param members those of an object or array, by property key
 */
record Parsed(Object value, @Nullable String source, Map<Object, Parsed> members) {}
