/*---
esid: sec-mightbothparticipate
description: A name may repeat only across alternatives of one disjunction
features: [regexp-duplicate-named-groups]
---*/

assert.throws(SyntaxError, () => new RegExp('(?:(?<n>a)|b)(?:c|(?<n>d))'));
assert.throws(SyntaxError, () => new RegExp('(?<n>a|(?<n>b))'));
assert.sameValue(/(?<n>a)|x(?:(?<n>b)|(?<n>c))/.exec('xc').groups.n, 'c');
