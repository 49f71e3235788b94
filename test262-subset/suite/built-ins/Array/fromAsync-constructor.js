/*---
esid: sec-array.fromasync
description: A custom receiver is constructed once, and given its length last
features: [Array.fromAsync]
includes: [asyncHelpers.js]
flags: [async]
---*/

asyncTest(async () => {
  const log = [];
  function Bag(...given) { log.push(`new(${given})`); }
  Object.defineProperty(Bag.prototype, 'length', { set(length) { log.push(`length ${length} ${this[0]}`); } });
  await Array.fromAsync.call(Bag, { length: 1, 0: 'a' });
  assert.compareArray(log, ['new(1)', 'length 1 a']);
});
