/*---
description: Case sensitivity ignores accents, and accent sensitivity ignores case
---*/
const byCase = new Intl.Collator('en', { sensitivity: 'case' }).compare;
const byAccent = new Intl.Collator('en', { sensitivity: 'accent' }).compare;
assert.compareArray([byCase('e', 'é'), byCase('e', 'E')], [0, -1]);
assert.compareArray([byAccent('e', 'é'), byAccent('e', 'E')], [-1, 0]);
