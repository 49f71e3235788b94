/*---
description: U+2028 may stand in a string, but ends a comment
features: [json-superset]
---*/
assert.sameValue(eval('"\u2028\u2029"').length, 2);
assert.sameValue(eval('// comment\u20281'), 1);
assert.throws(SyntaxError, () => eval('/\u2028/'));
