/*---
description: An index past a string's end goes on to the prototype
---*/
const at = (text, i) => text[i];
assert.sameValue(at('ab', 2), undefined);
String.prototype[2] = 'inherited';
assert.compareArray([at('ab', 2), at('abc', 2), at('ab', -1)], ['inherited', 'c', undefined]);
