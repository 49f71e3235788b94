/*---
esid: sec-runtime-semantics-canonicalize-ch
description: Without the u flag nothing outside ASCII folds into it
---*/

assert.sameValue(/s/i.test('\u017f'), false);
assert.sameValue(/\u212a/i.test('kK'), false);
assert.sameValue(/i/i.test('\u0130\u0131'), false);
