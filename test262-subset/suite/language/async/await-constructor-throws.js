/*---
description: An error while wrapping the operand is thrown at the await
features: [async-functions]
---*/
const hostile = Object.defineProperty(Promise.resolve(), 'constructor', { get() { throw new RangeError(); } });
let caught;
(async () => { try { await hostile; } catch (thrown) { caught = thrown; } })();
assert(caught instanceof RangeError);
