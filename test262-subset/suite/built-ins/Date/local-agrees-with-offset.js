/*---
description: Local fields differ from UTC by getTimezoneOffset, in any zone and season
---*/
for (let month = 0; month < 12; month++) {
  const date = new Date(2021, month, 15, 12, 30);
  assert.compareArray([date.getMonth(), date.getDate(), date.getHours(), date.getMinutes()], [month, 15, 12, 30]);
  assert.sameValue(date - Date.UTC(2021, month, 15, 12, 30), date.getTimezoneOffset() * 60000);
}
