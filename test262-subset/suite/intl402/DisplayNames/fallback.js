/*---
description: An unknown code is given back or not, but a malformed one always throws
---*/
assert.sameValue(new Intl.DisplayNames('en', { type: 'region' }).of('QY'), 'QY');
const strict = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
assert.sameValue(strict.of('QY'), undefined);
assert.throws(RangeError, () => strict.of('USA'));
