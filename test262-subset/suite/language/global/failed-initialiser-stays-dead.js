/*---
description: A global let whose initialiser threw is unusable for good
features: [let]
---*/
assert.throws(TypeError, () => $262.evalScript('let broken = null.x;'));
assert.throws(ReferenceError, () => broken);
assert.throws(ReferenceError, () => (broken = 1));
