/*---
description: Turkish rules apply to plain ASCII too, and only the first locale counts
---*/
assert.sameValue('DIS'.toLocaleLowerCase('tr-TR'), 'dıs');
assert.sameValue('dis'.toLocaleUpperCase(['az', 'en']), 'DİS');
assert.sameValue('dis'.toLocaleUpperCase(['zxx', 'tr']), 'DIS');
