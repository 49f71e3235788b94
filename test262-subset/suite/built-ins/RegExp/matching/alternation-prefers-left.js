/*---
esid: sec-compilesubpattern
description: The first alternative that lets the rest match wins, not the longest
---*/

assert.sameValue(/do|dog/.exec('dogs')[0], 'do');
assert.sameValue(/(?:do|dog)s/.exec('dogs')[0], 'dogs');
assert.sameValue(/x||y/.exec('y')[0], '');
assert.sameValue(/a|bc|b/.exec('bc')[0], 'bc');
