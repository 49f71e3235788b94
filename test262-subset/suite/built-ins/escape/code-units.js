/*---
description: escape writes code units, not UTF-8
---*/
assert.sameValue(escape('@*_+-./ ~é€😀'), '@*_+-./%20%7E%E9%u20AC%uD83D%uDE00');
