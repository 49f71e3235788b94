/*---
esid: sec-array.prototype.splice
description: Copying and moving millions of holes keeps each element's place, and hides no getter
---*/

const N = 5000000;
const vast = () => Object.assign([], { 0: 'a', 3: 'b', 4: 'c', [N - 2]: 'd', length: N });
const shown = (array) => `${Object.entries(array).join(' ')} of ${array.length}`;

function edited(edit) {
  const array = vast();
  edit(array);
  return shown(array);
}

assert.sameValue(shown(vast().slice(3, -1)), `0,b 1,c ${N - 5},d of ${N - 4}`);
assert.sameValue(shown(['e'].concat(vast(), 'f')), `0,e 1,a 4,b 5,c ${N - 1},d ${N + 1},f of ${N + 2}`);
assert.sameValue(edited((array) => array.shift()), `2,b 3,c ${N - 3},d of ${N - 1}`);
assert.sameValue(edited((array) => array.unshift('e')), `0,e 1,a 4,b 5,c ${N - 1},d of ${N + 1}`);
assert.sameValue(edited((array) => array.splice(1, 3)), `0,a 1,c ${N - 5},d of ${N - 3}`);
assert.sameValue(edited((array) => array.copyWithin(3, 0)), `0,a 3,a 6,b 7,c of ${N}`);

const growing = Object.defineProperty(vast(), 1, { get: () => (growing[9] = 'e') });
assert.sameValue(growing.slice()[9], 'e');

const heir = Object.setPrototypeOf(vast(), Object.assign([], { 7: 'f' }));
assert(Object.hasOwn(heir.slice(), 7));
assert.throws(TypeError, () => Object.preventExtensions(vast()).shift());
