/*---
esid: sec-compiletocharset
description: A property of strings matches whole sequences
features: [regexp-v-flag, regexp-unicode-property-escapes]
---*/

const flag = '\u{1f1ee}\u{1f1e9}';
assert.sameValue(/^\p{RGI_Emoji}$/v.test(flag), true);
assert.sameValue(/^\p{Emoji_Keycap_Sequence}$/v.test('7\ufe0f\u20e3'), true);
assert.sameValue(/^[\p{RGI_Emoji}--\p{RGI_Emoji_Flag_Sequence}]$/v.test(flag), false);
