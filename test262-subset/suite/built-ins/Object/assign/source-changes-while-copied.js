/*---
description: Object.assign sees values and deletions made by an earlier getter, but no new keys
---*/

const source = {
  get first() {
    delete this.second;
    this.third = 'changed';
    this.added = true;
    return 1;
  },
  second: 2,
  third: 3,
};
const copy = Object.assign({}, source);
assert.compareArray(Object.keys(copy), ['first', 'third']);
assert.sameValue(copy.third, 'changed');
