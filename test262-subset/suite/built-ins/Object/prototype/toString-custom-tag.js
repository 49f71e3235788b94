/*---
description: Only a string tag overrides the built-in one, and a proxy shows only arrays and functions
features: [Symbol.toStringTag, Proxy]
---*/

const text = (value) => Object.prototype.toString.call(value);
assert.sameValue(text(Object.assign([], { [Symbol.toStringTag]: 'List' })), '[object List]');
assert.sameValue(text(Object.assign([], { [Symbol.toStringTag]: Object('List') })), '[object Array]');
assert.sameValue(text(new Proxy([], {})), '[object Array]');
assert.sameValue(text(new Proxy(new Date(), {})), '[object Object]');
