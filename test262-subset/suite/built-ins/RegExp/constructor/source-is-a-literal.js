/*---
esid: sec-escaperegexppattern
description: The source escapes slashes and line ends exactly once
---*/

assert.sameValue(new RegExp('a/b').source, 'a\\/b');
assert.sameValue(new RegExp('a\\/b').source, 'a\\/b');
assert.sameValue(new RegExp('\\\\/').source, '\\\\\\/');
assert.sameValue(new RegExp('\n\\\n\u2028').source, '\\n\\n\\u2028');
