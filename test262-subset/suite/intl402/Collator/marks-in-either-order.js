/*---
description: Canonically equivalent strings are equal even when neither is normalized
---*/
assert.sameValue(new Intl.Collator('en').compare('q\u0307\u0323', 'q\u0323\u0307'), 0);
