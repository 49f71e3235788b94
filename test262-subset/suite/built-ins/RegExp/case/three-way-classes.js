/*---
esid: sec-runtime-semantics-canonicalize-ch
description: Every member of a class of three case variants matches the others
---*/

assert.sameValue(/^\u03c2+$/i.test('\u03a3\u03c3\u03c2'), true);
assert.sameValue(/^[\xb5]+$/i.test('\u039c\u03bc'), true);
assert.sameValue(/^\u01c5+$/iu.test('\u01c4\u01c6'), true);
