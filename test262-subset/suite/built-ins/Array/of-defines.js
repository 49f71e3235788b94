/*---
esid: sec-array.of
description: Of defines elements past a setter, but assigns the length
---*/

const log = [];
function Bag(length) { log.push(`new ${length}`); }
Object.defineProperty(Bag.prototype, 0, { set() { log.push('set 0'); } });
Object.defineProperty(Bag.prototype, 'length', { set(length) { log.push(`length ${length}`); } });
assert.sameValue(Array.of.call(Bag, 'a', 'b')[0], 'a');
assert.compareArray(log, ['new 2', 'length 2']);
assert.compareArray(Array.of.call(Math.max, 7), [7]);
