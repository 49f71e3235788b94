/*---
esid: sec-static-semantics-capturinggroupname
description: A name may use any Unicode escape, even without the u flag
features: [regexp-named-groups]
---*/

const match = /(?<\u{61}\ud835\udc9c>x)\k<a\u{1d49c}>/.exec('xx');
assert.sameValue(match.groups['a\u{1d49c}'], 'x');
assert.throws(SyntaxError, () => new RegExp('(?<1a>x)'));
