/*---
description: Adding and removing likely subtags touches only the base name
---*/
assert.sameValue(String(new Intl.Locale('zh-TW-u-nu-hanidec').maximize()), 'zh-Hant-TW-u-nu-hanidec');
assert.sameValue(String(new Intl.Locale('de-Latn-DE-1996-x-a').minimize()), 'de-1996-x-a');
