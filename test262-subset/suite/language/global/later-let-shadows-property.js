/*---
description: A later script's let hides a global property from code that has already run
features: [let]
---*/
globalThis.setting = 'property';
const read = () => setting;
assert.sameValue(read(), 'property');
$262.evalScript('let setting = "lexical";');
assert.sameValue(read(), 'lexical');
assert.sameValue(globalThis.setting, 'property');
