/*---
esid: sec-backreference-matcher
description: A reference to a group that has not matched, or not finished, matches nothing
---*/

assert.sameValue(/\1(a)/.exec('aa')[0], 'a');
assert.sameValue(/(a\1)b/.test('ab'), true);
assert.sameValue(/^(?:(a)|b)\1c/.test('bc'), true);
