/*---
description: Informal times take am and pm, zone names, offsets and comments
---*/
assert.sameValue(Date.parse('Mar 4 2020 12:30 AM EST'), Date.UTC(2020, 2, 4, 5, 30));
assert.sameValue(Date.parse('Mar 4 2020 1:02:03 pm GMT+0530 (a (nested) note)'), Date.UTC(2020, 2, 4, 7, 32, 3));
assert.sameValue(Date.parse('2020-03-04 05:06:07.089 -02:00'), Date.UTC(2020, 2, 4, 7, 6, 7, 89));
for (const text of ['', 'soon', 'Mar 4 2020 noon', 'Mar 4 2020 13:00 pm', '1/2/3/4']) {
  assert.sameValue(Date.parse(text), NaN, text);
}
