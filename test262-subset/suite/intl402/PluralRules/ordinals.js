/*---
description: Ordinals have their own categories, listed from few to many
---*/
const rules = new Intl.PluralRules('en', { type: 'ordinal' });
assert.compareArray([21, 12, 103].map((n) => rules.select(n)), ['one', 'other', 'few']);
assert.compareArray(rules.resolvedOptions().pluralCategories, ['one', 'two', 'few', 'other']);
