/*---
esid: sec-compileassertion
description: In a lookbehind the rightmost group is greedy first
includes: [compareArray.js]
features: [regexp-lookbehind]
---*/

assert.compareArray(/(?<=([a-z]+)([a-z]+))!/.exec('wxyz!'), ['!', 'w', 'xyz']);
assert.compareArray(/(?<=(\w){3})!/.exec('xyz!'), ['!', 'x']);
