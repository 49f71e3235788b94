/*---
description: A transfer truncates or pads with zeros
features: [arraybuffer-transfer]
---*/
assert.compareArray(new Uint8Array(Uint8Array.of(1, 2).buffer.transfer(1)), [1]);
assert.compareArray(new Uint8Array(Uint8Array.of(1, 2).buffer.transfer(3)), [1, 2, 0]);
