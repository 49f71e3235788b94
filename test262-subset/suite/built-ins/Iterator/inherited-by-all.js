/*---
esid: sec-%iterator.prototype%-object
description: Every built-in iterator inherits the helpers and is its own iterable
features: [iterator-helpers, generators]
---*/

for (const iterator of [[].keys(), new Map().keys(), new Set().keys(), ''[Symbol.iterator](), (function* () {})()]) {
  assert(iterator instanceof Iterator);
  assert.sameValue(iterator[Symbol.iterator](), iterator);
}
