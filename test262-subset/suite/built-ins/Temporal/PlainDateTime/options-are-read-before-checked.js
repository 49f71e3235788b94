/*---
description: A unit that does not fit is reported only after every option is read
features: [Temporal]
---*/
const log = [];
const options = new Proxy({ largestUnit: 'second', smallestUnit: 'hour' }, {
  get: (target, key) => (log.push(key), target[key]),
});
const start = new Temporal.PlainDateTime(2020, 1, 1);
assert.throws(RangeError, () => start.until(start, options));
assert.compareArray(log, ['largestUnit', 'roundingIncrement', 'roundingMode', 'smallestUnit']);
