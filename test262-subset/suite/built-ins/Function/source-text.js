/*---
description: A dynamic function's text is put together with line breaks after the parameters and around the body
---*/

assert.sameValue(String(new Function('a', 'b', 'return a')), 'function anonymous(a,b\n) {\nreturn a\n}');
assert.sameValue(String(Function()), 'function anonymous(\n) {\n\n}');
assert.sameValue(Function('a // comment', 'return a // another')(4), 4);
