/*---
esid: sec-compiletocharset
description: Script and Script_Extensions differ for shared characters
features: [regexp-unicode-property-escapes]
---*/

const prolongedSoundMark = '\u30fc';
assert.sameValue(/\p{sc=Hira}/u.test(prolongedSoundMark), false);
assert.sameValue(/\p{scx=Hira}/u.test(prolongedSoundMark), true);
assert.sameValue(/\p{Script_Extensions=Common}/u.test(prolongedSoundMark), false);
