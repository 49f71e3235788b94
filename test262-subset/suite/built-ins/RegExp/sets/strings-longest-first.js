/*---
esid: sec-compileatom
description: A class tries its longest string first and the empty one last
features: [regexp-v-flag]
---*/

assert.sameValue(/[a\q{|ab|abc}]/v.exec('abcd')[0], 'abc');
assert.sameValue(/[a\q{|ab|abc}]/v.exec('ax')[0], 'a');
assert.sameValue(/^[\q{ab|abc}]cd$/v.test('abcd'), true);
