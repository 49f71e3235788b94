// Decides which tests run, by `only` and by the patterns of names.
'use strict';

/** A pattern may match a test's own name, or that name after its ancestors'. */
function matches(test, patterns) {
  const names = [];
  for (let each = test; each.parent; each = each.parent) names.unshift(each.name);
  const path = names.join(' ');
  return patterns.some((pattern) => test.name.search(pattern) >= 0 || path.search(pattern) >= 0);
}

function isInsideMatch(test, patterns) {
  return Boolean(test.parent) && (matches(test, patterns) || isInsideMatch(test.parent, patterns));
}

function isSelected(test) {
  const { parent } = test;
  const { heedsOnly, namePatterns, skipPatterns } = test.root.settings;
  const wantsOnly = heedsOnly && (parent.runOnly || parent.holdsOnly);
  if (wantsOnly && !test.only && !test.holdsOnly) return false;
  if (skipPatterns.length > 0 && matches(test, skipPatterns)) return false;
  return namePatterns.length === 0 || isInsideMatch(test, namePatterns)
    ? true
    : test.children.some(isSelected);
}

module.exports = { isSelected };
