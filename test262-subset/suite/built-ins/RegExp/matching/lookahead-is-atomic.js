/*---
esid: sec-compileassertion
description: Matching never backtracks into a lookahead
includes: [compareArray.js]
---*/

assert.sameValue(/^(?=(\d+))\1\d/.test('123'), false);
assert.compareArray(/(?=(\d+?))\1x/.exec('12x'), ['2x', '2']);
