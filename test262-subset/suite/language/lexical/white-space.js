/*---
description: The byte order mark is white space, and the Mongolian vowel separator is not
features: [u180e]
---*/
assert.sameValue(eval('1\ufeff+\u00a0\u3000\v1'), 2);
assert.throws(SyntaxError, () => eval('1\u180e+1'));
assert.throws(SyntaxError, () => eval('1\u0085+1'));
