/*---
description: slice refuses a result that is itself, too short or shared
features: [ArrayBuffer, Symbol.species, SharedArrayBuffer]
---*/
const buffer = new ArrayBuffer(4);
for (const result of [buffer, new ArrayBuffer(3), new SharedArrayBuffer(4), {}]) {
  buffer.constructor = { [Symbol.species]: function () { return result; } };
  assert.throws(TypeError, () => buffer.slice());
}
