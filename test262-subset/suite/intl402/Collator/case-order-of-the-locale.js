/*---
description: Danish puts capitals first unless told otherwise
---*/
assert.sameValue(new Intl.Collator('da').compare('A', 'a'), -1);
assert.sameValue(new Intl.Collator('da', { caseFirst: 'lower' }).compare('A', 'a'), 1);
