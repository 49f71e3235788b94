/*---
description: Zones come from the region that is written, never from a likely one
---*/
assert.sameValue(new Intl.Locale('ja').getTimeZones(), undefined);
assert.compareArray(new Intl.Locale('en-JP').getTimeZones(), ['Asia/Tokyo']);
