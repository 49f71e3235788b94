/*---
description: The parent must be a constructor with an object or null prototype
features: [class]
---*/
assert.throws(TypeError, () => class extends (() => {}) {});
assert.throws(TypeError, () => class extends undefined {});
assert.throws(TypeError, () => class extends Object.assign(function () {}, { prototype: 1 }) {});
