/*---
description: A field out of range makes the text invalid
---*/
for (const text of ['2020-13-01', '2020-01-32', '2020-01-01T24:01Z', '2020-01-01T00:60Z', '2020-01-01T00:00+24:00']) {
  assert.sameValue(Date.parse(text), NaN, text);
}
assert.sameValue(Date.parse('-000000-01-01T00:00Z'), NaN);
assert.sameValue(Date.parse('+275760-09-13T00:00:00.001Z'), NaN);
