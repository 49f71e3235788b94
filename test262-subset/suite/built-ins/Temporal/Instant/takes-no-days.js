/*---
description: A day has no fixed length, so an instant cannot move by one
features: [Temporal]
---*/
const epoch = new Temporal.Instant(0n);
assert.throws(RangeError, () => epoch.add({ days: 1 }));
assert.throws(RangeError, () => epoch.until(epoch, { largestUnit: 'day' }));
assert.sameValue(epoch.until(epoch.add({ hours: 48 })).toString(), 'PT172800S');
