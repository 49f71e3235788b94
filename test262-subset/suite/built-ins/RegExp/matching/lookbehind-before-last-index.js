/*---
esid: sec-compileassertion
description: A lookbehind reads text before the position where the search began
features: [regexp-lookbehind]
---*/

const price = /(?<=\$)\d+/y;
price.lastIndex = 1;
assert.sameValue(price.exec('$42')[0], '42');
assert.sameValue(/(?<!a(?=b))b/.exec('ab b').index, 3);
