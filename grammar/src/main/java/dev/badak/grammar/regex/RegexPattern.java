package dev.badak.grammar.regex;

import java.util.List;
import java.util.Map;

/**
 * A pattern that has passed every early error.
 *
 * @param flags bits of {@link RegexFlags}
 * @param groupCount the number of capturing groups, which are numbered from 1
 * @param groupNames the groups that bear each name, with names in source order. A name has several
 *     only if at most one of them can take part in a match.
 */
public record RegexPattern(
    RegexNode body, int flags, int groupCount, Map<String, List<Integer>> groupNames) {}
