/*---
description: Ends that round alike give one approximate number
---*/
const parts = new Intl.NumberFormat('en').formatRangeToParts(5.0001, 5.0002);
assert.compareArray(parts.map((part) => part.type), ['approximatelySign', 'integer']);
assert(parts.every((part) => part.source === 'shared'));
