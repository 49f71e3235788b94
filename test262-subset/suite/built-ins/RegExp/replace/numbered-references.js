/*---
esid: sec-getsubstitution
description: Two digits name a group only if it exists, and zero never does
features: [Symbol.replace]
---*/

assert.sameValue('a'.replace(/(a)/, '$1 $01 $10 $2 $0 $00 $'), 'a a a0 $2 $0 $00 $');
assert.sameValue('abcdefghij'.replace(/(.)(.)(.)(.)(.)(.)(.)(.)(.)(.)/, '$10$11'), 'ja1');
assert.sameValue('a'.replace(/(x)?a/, '[$1]'), '[]');
