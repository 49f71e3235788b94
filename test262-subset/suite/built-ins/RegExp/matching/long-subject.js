/*---
esid: sec-compilesubpattern
description: A loop over a group may run for hundreds of thousands of rounds
---*/

const match = /^(?:(a)|b)*c$/.exec('ba'.repeat(100000) + 'c');
assert.sameValue(match[0].length, 200001);
assert.sameValue(match[1], 'a');
