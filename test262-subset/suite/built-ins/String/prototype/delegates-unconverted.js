/*---
esid: sec-string.prototype.replace
description: A pattern object gets the receiver and the replacement unconverted
includes: [compareArray.js]
features: [Symbol.replace]
---*/

const receiver = { toString: null, valueOf: null };
const pattern = { [Symbol.replace]: (...values) => values };
assert.compareArray(String.prototype.replace.call(receiver, pattern, 7), [receiver, 7]);
assert.throws(TypeError, () => String.prototype.replace.call(null, pattern, 7));
