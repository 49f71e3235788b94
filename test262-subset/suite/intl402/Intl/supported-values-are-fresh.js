/*---
description: Changing one list of supported values does not affect the next
---*/
const units = Intl.supportedValuesOf('unit');
units.length = 0;
assert(Intl.supportedValuesOf('unit').includes('fluid-ounce'));
assert(!Intl.supportedValuesOf('collation').includes('search'));
assert(!Intl.supportedValuesOf('numberingSystem').includes('roman'));
