/*---
esid: sec-%arrayiteratorprototype%.next
description: Keys reads the length at each step and nothing else
---*/

let reads = 0;
const list = { get length() { reads++; return 2; }, get 0() { throw new Test262Error(); } };
assert.compareArray([...[].keys.call(list)], [0, 1]);
assert.sameValue(reads, 3);
