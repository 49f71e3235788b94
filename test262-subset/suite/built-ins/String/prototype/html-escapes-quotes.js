/*---
esid: sec-createhtml
description: Only quotes in the attribute are escaped
---*/

assert.sameValue('<"'.link('"&<'), '<a href="&quot;&<"><"</a>');
assert.sameValue('x'.fontsize(), '<font size="undefined">x</font>');
assert.sameValue('x'.fixed(), '<tt>x</tt>');
