/*---
esid: sec-array.prototype.concat
description: The symbol overrides whether something is an array
features: [Symbol.isConcatSpreadable]
---*/

const kept = Object.assign([1], { [Symbol.isConcatSpreadable]: null });
const spread = { length: 2, 0: 'a', 1: 'b', [Symbol.isConcatSpreadable]: 'yes' };
assert.compareArray([0].concat(kept, spread), [0, kept, 'a', 'b']);
assert.compareArray(kept.concat(), [kept]);
