/*---
description: A function keeps its own properties when the first thing done with it is new
---*/

const Unnamed = function (a) { this.a = a; };
const instance = new Unnamed(1);
assert.sameValue(Object.getPrototypeOf(instance), Unnamed.prototype);
assert.compareArray([instance.constructor, Unnamed.name, Unnamed.length], [Unnamed, 'Unnamed', 1]);
