/*---
description: The category is that of the number as it would be written
---*/
assert.sameValue(new Intl.PluralRules('en', { minimumFractionDigits: 1 }).select(1), 'other');
assert.sameValue(new Intl.PluralRules('en', { maximumFractionDigits: 0 }).select(1.2), 'one');
assert.sameValue(new Intl.PluralRules('en').select(-1), 'one');
