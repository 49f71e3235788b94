/*---
description: Every byte value survives base64 at every alignment, with line breaks or without
features: [uint8array-base64]
---*/
for (const length of [256, 257, 258]) {
  const bytes = Uint8Array.from({ length }, (_, i) => 255 - i);
  assert.compareArray(Uint8Array.fromBase64(bytes.toBase64()), bytes);
  assert.compareArray(Uint8Array.fromBase64(bytes.toBase64().replace(/.{13}/g, '$&\n')), bytes);
}
