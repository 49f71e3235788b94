/*---
description: A maximum below the currency's digits lowers the minimum
---*/
const dinars = { style: 'currency', currency: 'kwd' };
assert.sameValue(new Intl.NumberFormat('en', dinars).resolvedOptions().minimumFractionDigits, 3);
const fewer = new Intl.NumberFormat('en', { ...dinars, maximumFractionDigits: 1 });
assert.sameValue(fewer.resolvedOptions().minimumFractionDigits, 1);
assert.sameValue(fewer.resolvedOptions().currency, 'KWD');
