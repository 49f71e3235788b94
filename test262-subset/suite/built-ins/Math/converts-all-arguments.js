/*---
description: Arguments after one that settles the result are still converted
---*/
const seen = [];
const spy = (name) => ({ valueOf: () => seen.push(name) });
Math.max(NaN, spy('max'));
Math.min(NaN, spy('min'));
Math.hypot(Infinity, spy('hypot'));
Math.atan2(spy('y'), spy('x'));
assert.compareArray(seen, ['max', 'min', 'hypot', 'y', 'x']);
