/*---
description: A suspended generator holds its resource until it is closed
features: [explicit-resource-management, generators]
---*/
let open = true;
const iterator = (function* () { using r = { [Symbol.dispose]: () => (open = false) }; yield; })();
iterator.next();
assert(open);
iterator.return();
assert.sameValue(open, false);
