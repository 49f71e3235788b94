/*---
description: The calendar is Gregorian all the way back, with a year zero
---*/
assert.sameValue(Date.UTC(1582, 9, 15) - Date.UTC(1582, 9, 4), 11 * 864e5);
assert.sameValue(new Date(Date.UTC(1900, 1, 29)).getUTCMonth(), 2);
assert.sameValue(new Date(Date.UTC(2000, 1, 29)).getUTCMonth(), 1);
assert.sameValue(new Date(Date.UTC(-1, 12)).getUTCFullYear(), 0);
