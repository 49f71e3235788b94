/*---
esid: sec-iterator.concat
description: Return closes only the iterator that is being read
features: [iterator-sequencing]
---*/

const closed = [];
const part = (name) => Object.assign([name].values(), { return: () => ({ count: closed.push(name) }) });
const all = Iterator.concat(part('a'), part('b'), part('c'));
all.next();
all.next();
all.return();
assert.compareArray(closed, ['b']);
