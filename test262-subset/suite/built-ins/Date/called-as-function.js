/*---
description: Without new, Date ignores its arguments and gives the present as text
---*/
const text = Date({ valueOf: () => assert(false, 'converted') });
assert(/^\w{3} \w{3} \d\d \d{4} \d\d:\d\d:\d\d GMT[+-]\d{4}/.test(text), text);
