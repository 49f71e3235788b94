/*---
description: Each element gets exactly the locales and the options
---*/
const probe = { toLocaleString: (...received) => received.map(String).join('+') };
assert.sameValue([probe, null].toLocaleString('x', 'y', 'z'), 'x+y,');
assert.sameValue(Int8Array.of(1, 2).toLocaleString('en', { style: 'percent' }), '100%,200%');
