/*---
description: A range's category need not be that of its end
---*/
const rules = new Intl.PluralRules('sl');
assert.sameValue(rules.select(101), 'one');
assert.sameValue(rules.selectRange(5, 101), 'few');
