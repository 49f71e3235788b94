/*---
esid: sec-arrayspeciescreate
description: Each place that decides the species is reread after plain use
features: [Symbol.species]
---*/

function Marked() { this.marked = true; }
const type = { [Symbol.species]: Marked };
assert(![1].slice().marked);
assert(Object.assign([1], { constructor: type }).slice().marked);
Array.prototype.constructor = type;
assert([1].slice().marked);
Array.prototype.constructor = Array;
assert(![1].slice().marked);
Object.defineProperty(Array, Symbol.species, { get: () => Marked });
assert([1].slice().marked);
