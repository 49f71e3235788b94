/*---
esid: sec-compileassertion
description: Groups set in a lookahead are dropped if it is negative or is abandoned
includes: [compareArray.js]
---*/

assert.compareArray(/(?!(a)b)a/.exec('ac'), ['a', undefined]);
assert.compareArray(/(?=(a))ax|ab/.exec('ab'), ['ab', undefined]);
assert.compareArray(/(?!(a))|a/.exec('a'), ['a', undefined]);
