/*---
esid: sec-regexpbuiltinexec
description: A piece of a long string shows nothing of the text around it
features: [regexp-lookbehind]
---*/

const piece = ('ab' + 'm'.repeat(500) + 'yz').slice(2, -2);
assert.sameValue(/^\bm+\b$/.test(piece), true);
assert.sameValue(/(?<=b)m|my/.test(piece), false);
assert.sameValue(/m$/.exec(piece).index, 499);
assert.sameValue(piece.replace(/m+/, "[$`$']"), '[]');
