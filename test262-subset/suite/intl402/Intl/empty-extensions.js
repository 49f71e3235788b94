/*---
description: An extension needs a body, and a tag has no empty subtag
---*/
for (const tag of ['en-u', 'en-a-x-b', 'en-x', 'en-t-m0', 'en--US', 'en-']) {
  assert.throws(RangeError, () => Intl.getCanonicalLocales(tag), tag);
}
