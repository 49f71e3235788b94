/*---
esid: sec-%wrapforvaliditeratorprototype%-object
description: The wrapper keeps the first next, looks return up late, and checks no result
features: [iterator-helpers]
---*/

const bare = { next: (...given) => given.length };
const wrapper = Iterator.from(bare);
bare.next = null;
assert.sameValue(wrapper.next('ignored'), 0);
assert.sameValue(wrapper.return().done, true);
bare.return = () => 'forwarded';
assert.sameValue(wrapper.return(), 'forwarded');
