/*---
description: Duplicates are found after aliases are replaced, and the first keeps its place
---*/
assert.compareArray(Intl.getCanonicalLocales(['in', 'de-DD', 'id', 'DE-de']), ['id', 'de-DE']);
