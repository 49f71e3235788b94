/*---
description: Each length of UTF-8 sequence is written in upper case
---*/
assert.sameValue(encodeURIComponent("/é€😀!'~"), "%2F%C3%A9%E2%82%AC%F0%9F%98%80!'~");
assert.sameValue(encodeURIComponent('\u{1d800}'), '%F0%9D%A0%80');
