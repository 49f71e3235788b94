/*---
esid: sec-pattern-semantics
description: Under u a quantifier repeats and gives back whole code points
---*/

const two = '\u{1f98f}\u{1f98f}';
assert.sameValue(/^\u{1f98f}{2}$/u.test(two), true);
assert.sameValue(/^.{3,}$/u.test(two), false);
assert.sameValue(/^(.*)(.)$/u.exec(two)[2].length, 2);
assert.sameValue(/^(.*)(.)$/.exec(two)[2].length, 1);
