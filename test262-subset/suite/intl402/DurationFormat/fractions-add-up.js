/*---
description: Small units add up exactly into the seconds, and are cut off rather than rounded
---*/
const duration = { seconds: 1, milliseconds: 1999, nanoseconds: 1 };
const shown = (fractionalDigits) =>
  new Intl.DurationFormat('en', { style: 'digital', fractionalDigits }).format(duration);
assert.sameValue(shown(undefined), '0:00:02.999000001');
assert.sameValue(shown(1), '0:00:02.9');
