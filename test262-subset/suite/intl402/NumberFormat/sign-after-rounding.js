/*---
description: The sign depends on the rounded number
---*/
const shown = (signDisplay) => (-0.0001).toLocaleString('en', { signDisplay });
assert.compareArray(['auto', 'negative', 'exceptZero'].map(shown), ['-0', '0', '0']);
