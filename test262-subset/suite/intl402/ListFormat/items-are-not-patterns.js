/*---
description: Items that are empty or look like placeholders are taken as they are
---*/
const format = new Intl.ListFormat('en');
assert.sameValue(format.format(['{1}', '', "'{0}'"]), "{1}, , and '{0}'");
assert.sameValue(format.format([]), '');
