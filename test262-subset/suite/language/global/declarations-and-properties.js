/*---
description: A var is a permanent global property, and a let is none
features: [globalThis, let]
includes: [propertyHelper.js]
---*/
var visible = 1;
let hidden = 2;
verifyProperty(globalThis, 'visible', { value: 1, writable: true, enumerable: true, configurable: false });
assert.sameValue('hidden' in globalThis, false);
assert.sameValue(this, globalThis);
