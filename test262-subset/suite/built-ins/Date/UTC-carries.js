/*---
description: Fields out of range carry into their neighbours
---*/
assert.sameValue(Date.UTC(2020, -1, 0), Date.UTC(2019, 10, 30));
assert.sameValue(Date.UTC(2020, 25, 29), Date.UTC(2022, 2, 1));
assert.sameValue(Date.UTC(1970, 0, 1, 24, -1, 60.9, -1), 864e5 - 1);
