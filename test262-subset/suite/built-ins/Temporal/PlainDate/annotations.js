/*---
description: An unknown or repeated annotation is ignored unless it is critical
features: [Temporal]
---*/
const calendar = (brackets) => Temporal.PlainDate.from(`2020-01-01${brackets}`).calendarId;
assert.sameValue(calendar('[UTC][x-y=z][u-ca=roc][u-ca=nonsense]'), 'roc');
for (const brackets of ['[!x-y=z]', '[u-ca=roc][!u-ca=roc]', '[U-CA=roc]', '[u-ca=roc][UTC]', '[u-ca=]', '[']) {
  assert.throws(RangeError, () => calendar(brackets), brackets);
}
