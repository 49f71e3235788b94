/*---
description: Variants, extensions and keywords are sorted, and private use stays last and as written
---*/
assert.compareArray(Intl.getCanonicalLocales('SL-rozaj-BISKE-u-nu-thai-ca-roc-a-bb-x-z-u-a'), [
  'sl-biske-rozaj-a-bb-u-ca-roc-nu-thai-x-z-u-a',
]);
