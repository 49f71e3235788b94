/*---
description: A finally block gives the completion value only when it jumps
---*/
assert.sameValue(eval('try { 1; } finally { 2; }'), 1);
assert.sameValue(eval('try { 1; throw 0; } catch { }'), undefined);
assert.sameValue(eval('do try { 1; } finally { 2; break; } while (false)'), 2);
