/*---
description: A Locale in a list of locales is not converted with toString
---*/
const locale = new Intl.Locale('de');
locale.toString = () => 'en';
assert.sameValue((0.5).toLocaleString([locale]), '0,5');
