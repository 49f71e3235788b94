/*---
description: Freezing a proxy asks for writable false only on data properties
features: [Proxy]
---*/

const asked = {};
Object.freeze(new Proxy({ data: 1, get accessor() { return 1; } }, {
  defineProperty(target, key, descriptor) {
    asked[key] = Object.keys(descriptor);
    return Reflect.defineProperty(target, key, descriptor);
  },
}));
assert.compareArray(asked.data, ['writable', 'configurable']);
assert.compareArray(asked.accessor, ['configurable']);
