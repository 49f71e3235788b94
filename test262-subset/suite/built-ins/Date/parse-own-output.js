/*---
description: parse reads back each of the standard forms
---*/
const date = new Date(2021, 10, 23, 22, 5, 9);
for (const text of [date.toString(), date.toUTCString(), date.toISOString()]) {
  assert.sameValue(Date.parse(text), date.getTime(), text);
}
