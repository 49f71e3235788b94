/*---
description: A dialect has a name of its own unless the standard form is asked for
---*/
const name = (languageDisplay) =>
  new Intl.DisplayNames('en', { type: 'language', languageDisplay }).of('de-at');
assert.sameValue(name(undefined), 'Austrian German');
assert.sameValue(name('standard'), 'German (Austria)');
