/*---
esid: sec-getiteratordirect
description: A helper reads next when it is made, and honours one that shadows the built-in
features: [iterator-helpers]
---*/

const source = Object.assign([1].values(), { next: () => ({ value: 'own' }) });
const helper = source.map((value) => value);
delete source.next;
assert.sameValue(helper.next().value, 'own');
