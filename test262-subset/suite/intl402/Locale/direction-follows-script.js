/*---
description: The direction of text depends on the script, not only the language
---*/
assert.sameValue(new Intl.Locale('pa').getTextInfo().direction, 'ltr');
assert.sameValue(new Intl.Locale('pa-Arab').getTextInfo().direction, 'rtl');
