/*---
esid: sec-regexp.escape
description: Escaping covers a leading letter, punctuation, spaces and lone surrogates
features: [RegExp.escape]
---*/

assert.sameValue(RegExp.escape('ab.c-d_'), '\\x61b\\.c\\x2dd_');
assert.sameValue(RegExp.escape('\n \u2003'), '\\n\\x20\\u2003');
assert.sameValue(RegExp.escape('\ud800\u{1f98f}\xe9'), '\\ud800\u{1f98f}\xe9');
assert.throws(TypeError, () => RegExp.escape(Object('a')));
