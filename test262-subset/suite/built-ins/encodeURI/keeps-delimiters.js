/*---
description: encodeURI keeps delimiters but not brackets or the percent sign
---*/
assert.sameValue(encodeURI(';/?:@&=+$,#'), ';/?:@&=+$,#');
assert.sameValue(encodeURI('[%20] '), '%5B%2520%5D%20');
