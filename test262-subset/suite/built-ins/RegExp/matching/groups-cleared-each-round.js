/*---
esid: sec-runtime-semantics-repeatmatcher-abstract-operation
description: A group inside a loop forgets what it matched in an earlier round
includes: [compareArray.js]
---*/

assert.compareArray(/(?:(x)|(y))+/.exec('xy'), ['xy', undefined, 'y']);
assert.compareArray(/(?:(x)?y){2}/.exec('xyy'), ['xyy', undefined]);
