/*---
description: A letter that only lowercases to ASCII does not belong in a tag
---*/
assert.throws(RangeError, () => Intl.getCanonicalLocales('\u212Ao'));
assert.throws(RangeError, () => Intl.getCanonicalLocales('en-\u0131n'));
