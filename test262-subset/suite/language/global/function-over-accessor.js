/*---
description: A function declaration replaces a configurable accessor without calling it
includes: [propertyHelper.js]
---*/
Object.defineProperty(globalThis, 'hook', { set() { throw new Test262Error('called'); }, configurable: true });
$262.evalScript('function hook() {}');
verifyProperty(globalThis, 'hook', { writable: true, enumerable: true, configurable: false });
assert.throws(TypeError, () => (0, eval)('function NaN() {}'));
