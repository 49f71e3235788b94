/*---
description: Numeric keys are spelled canonically
features: [BigInt]
---*/
assert.compareArray(Object.keys({ 0x10: 0, 1.50: 0, 1e21: 0, 0b11n: 0, .0000001: 0 }), ['3', '16', '1.5', '1e+21', '1e-7']);
