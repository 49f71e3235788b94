/*---
description: A field that is left out has a default, but undefined is NaN
---*/
assert.sameValue(Date.UTC(1970), 0);
assert.sameValue(Date.UTC(1970, undefined), NaN);
assert.sameValue(Date.UTC(), NaN);
assert.sameValue(Date.UTC(1970, Infinity), NaN);
