/*---
description: A field that is present but undefined still makes a descriptor mixed
---*/

assert.throws(TypeError, () => Object.defineProperty({}, 'x', { get: undefined, value: undefined }));
assert.throws(TypeError, () => Object.defineProperty({}, 'x', { set() {}, writable: false }));
assert.throws(TypeError, () => Object.defineProperty({}, 'x', { get: null }));
