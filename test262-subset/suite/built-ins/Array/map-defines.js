/*---
esid: sec-array.prototype.map
description: New arrays are filled by definition, so setters on the prototype are not called
---*/

Object.defineProperty(Array.prototype, 0, { set() { throw new Test262Error(); }, configurable: true });
const results = [[1].map((x) => x), [1].filter(Boolean), [1].slice(), [].concat(1), [[1]].flat(), Array.from([1])];
delete Array.prototype[0];
for (const result of results) assert.compareArray(result, [1]);
