/*---
description: Days are numbered from Monday, and a weekend may leave out Sunday
---*/
assert.sameValue(new Intl.Locale('en-US').getWeekInfo().firstDay, 7);
assert.compareArray(new Intl.Locale('he-IL').getWeekInfo().weekend, [5, 6]);
assert.sameValue(new Intl.Locale('en-US', { firstDayOfWeek: 3 }).getWeekInfo().firstDay, 3);
