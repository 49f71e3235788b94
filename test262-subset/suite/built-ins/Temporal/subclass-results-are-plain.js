/*---
description: Only the constructor honours a subclass
features: [Temporal]
---*/
class Birthday extends Temporal.PlainDate {}
const day = new Birthday(2000, 5, 2);
assert(day instanceof Birthday);
assert.sameValue(Object.getPrototypeOf(day.add({ years: 1 })), Temporal.PlainDate.prototype);
assert.sameValue(Object.getPrototypeOf(Birthday.from(day)), Temporal.PlainDate.prototype);
