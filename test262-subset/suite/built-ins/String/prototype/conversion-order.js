/*---
esid: sec-string.prototype.split
description: Split converts the receiver, then the limit, then the separator
includes: [compareArray.js]
---*/

const order = [];
const spy = (name, value) => ({
  toString() {
    order.push(name);
    return value;
  },
});
assert.compareArray(String.prototype.split.call(spy('this', 'a'), spy('separator', ''), spy('limit', 0)), []);
assert.compareArray(order, ['this', 'limit', 'separator']);
