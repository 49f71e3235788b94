/*---
description: Temporal is a plain tagged object whose types are not enumerable
includes: [propertyHelper.js]
features: [Temporal]
---*/
assert.sameValue(typeof Temporal, 'object');
assert.sameValue(String(Temporal), '[object Temporal]');
assert.compareArray(Object.keys(Temporal), []);
verifyProperty(Temporal, 'PlainDate', { writable: true, enumerable: false, configurable: true });
assert.sameValue(Object.prototype.toString.call(new Temporal.PlainTime()), '[object Temporal.PlainTime]');
