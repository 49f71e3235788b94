/*---
esid: sec-getsubstitution
description: A named reference is literal unless the pattern has names and the bracket closes
features: [regexp-named-groups]
---*/

assert.sameValue('a'.replace(/(a)/, '$<n>$<$1>'), '$<n>$<a>');
assert.sameValue('a'.replace(/(?<n>a)/, '$<n>|$<other>|$<n'), 'a||$<n');
