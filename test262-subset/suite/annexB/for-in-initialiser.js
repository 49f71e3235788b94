/*---
description: A sloppy var in a for-in head may have an initialiser
flags: [noStrict]
---*/
for (var key = 'initial' in {});
assert.sameValue(key, 'initial');
