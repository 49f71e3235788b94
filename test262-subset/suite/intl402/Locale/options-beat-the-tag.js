/*---
description: An option replaces the tag's subtag or keyword and leaves the others
---*/
const locale = new Intl.Locale('sr-Cyrl-RS-u-hc-h12-kn', { script: 'latn', hourCycle: 'h23' });
assert.sameValue(String(locale), 'sr-Latn-RS-u-hc-h23-kn');
assert.sameValue(locale.numeric, true);
assert.sameValue(locale.calendar, undefined);
