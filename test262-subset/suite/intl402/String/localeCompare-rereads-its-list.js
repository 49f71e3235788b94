/*---
description: A list of locales is read again at each call
---*/
const locales = ['sv'];
assert.sameValue('ö'.localeCompare('p', locales), 1);
locales[0] = 'de';
assert.sameValue('ö'.localeCompare('p', locales), -1);
