/*---
description: The text -0 keeps its sign, but the number has lost it in its text
---*/
assert.sameValue(parseFloat('-0'), -0);
assert.sameValue(parseFloat(-0), 0);
