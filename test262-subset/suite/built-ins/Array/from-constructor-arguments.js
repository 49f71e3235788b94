/*---
esid: sec-array.from
description: The constructor is told the length only for an array-like
features: [Symbol.iterator]
---*/

function Recorder(...given) { this.given = given; }
assert.compareArray(Array.from.call(Recorder, [1, 2]).given, []);
assert.compareArray(Array.from.call(Recorder, { length: 2, [Symbol.iterator]: null }).given, [2]);
