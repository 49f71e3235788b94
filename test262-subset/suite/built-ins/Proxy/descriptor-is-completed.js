/*---
description: A trap's partial descriptor is filled in and copied
features: [Proxy]
---*/

const given = { configurable: true, extra: 1 };
const seen = Object.getOwnPropertyDescriptor(new Proxy({}, { getOwnPropertyDescriptor: () => given }), 'x');
assert.compareArray(Object.entries(seen).flat(), ['value', undefined, 'writable', false, 'enumerable', false, 'configurable', true]);
