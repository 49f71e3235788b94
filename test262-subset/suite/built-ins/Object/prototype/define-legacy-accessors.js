/*---
description: __defineGetter__ and __defineSetter__ build one enumerable accessor
features: [__getter__, __setter__]
includes: [propertyHelper.js]
---*/

const object = {};
const get = () => 1;
const set = () => {};
object.__defineGetter__('x', get);
object.__defineSetter__('x', set);
verifyProperty(object, 'x', { get, set, enumerable: true, configurable: true });
assert.throws(TypeError, () => object.__defineGetter__('y', undefined));
