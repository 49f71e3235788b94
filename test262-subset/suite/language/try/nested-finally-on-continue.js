/*---
description: One jump runs each finally that it crosses, innermost first
---*/
let log = '';
for (let i = 0; i < 2; i++) {
  try {
    try { continue; } finally { log += `a${i}`; }
  } finally {
    log += `b${i}`;
  }
}
assert.sameValue(log, 'a0b0a1b1');
