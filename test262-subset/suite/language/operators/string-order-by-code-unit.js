/*---
description: Strings are ordered by code unit, not by code point or number
---*/
assert('\u{10000}' < '\uffff');
assert('10' < '9');
assert.sameValue('10' < 9, false);
assert('a' < 'a\0');
