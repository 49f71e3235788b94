/*---
description: A jump in finally replaces a return or a throw
---*/
assert.sameValue((() => { try { return 1; } finally { return 2; } })(), 2);
assert.sameValue((() => { try { throw 1; } finally { return 2; } })(), 2);
assert.sameValue((() => { do try { return 1; } finally { break; } while (false); return 3; })(), 3);
