/*---
esid: sec-map.prototype-%symbol.iterator%
description: Iterating a map means its entries, and its species is the receiver
features: [Map, Symbol.species]
---*/

assert.sameValue(Map.prototype[Symbol.iterator], Map.prototype.entries);
class Registry extends Map {}
assert.sameValue(Registry[Symbol.species], Registry);
assert.sameValue(String(new Registry()), '[object Map]');
