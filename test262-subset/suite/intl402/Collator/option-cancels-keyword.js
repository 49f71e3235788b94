/*---
description: A keyword that an option contradicts leaves the resolved locale
---*/
const collator = new Intl.Collator('de-u-kn-co-phonebk', { numeric: false });
assert.sameValue(collator.resolvedOptions().locale, 'de-u-co-phonebk');
assert.sameValue(collator.compare('10', '9'), -1);
