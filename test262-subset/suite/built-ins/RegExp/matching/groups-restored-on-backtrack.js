/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: Giving up a round brings back the groups of the round before
includes: [compareArray.js]
---*/

assert.compareArray(/(?:(\d)-)*\d-!/.exec('1-2-3-!'), ['1-2-3-!', '2']);
assert.compareArray(/(a)x|ab/.exec('ab'), ['ab', undefined]);
