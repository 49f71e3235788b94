/*---
description: BigInt may be extended but never constructed
features: [BigInt]
includes: [isConstructor.js]
---*/
assert(isConstructor(BigInt));
assert.throws(TypeError, () => new BigInt({ valueOf: () => assert(false, 'converted') }));
