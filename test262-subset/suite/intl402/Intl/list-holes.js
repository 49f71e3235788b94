/*---
description: A list of locales skips holes, but not undefined
---*/
assert.compareArray(Intl.getCanonicalLocales({ length: 3, 2: 'fr' }), ['fr']);
assert.throws(TypeError, () => Intl.getCanonicalLocales([undefined]));
