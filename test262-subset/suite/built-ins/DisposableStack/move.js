/*---
description: move hands the resources to a plain stack without disposing of them
features: [explicit-resource-management]
---*/

class Sub extends DisposableStack {}
let count = 0;
const source = new Sub();
source.defer(() => count++);
const moved = source.move();
source.dispose();
assert.compareArray([source.disposed, moved.disposed, moved instanceof Sub, count], [true, false, false, 0]);
moved.dispose();
assert.sameValue(count, 1);
assert.throws(ReferenceError, () => source.move());
