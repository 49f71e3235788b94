/*---
description: A module is strict, has no this, and declares no globals
flags: [module]
---*/
var local = 1;
function declared() { return this; }
assert.compareArray([this, declared(), globalThis.local, globalThis.declared], [undefined, undefined, undefined, undefined]);
