// Two hundred tests for mocha to run, half of them asynchronous.
'use strict';

const assert = require('assert');

for (let base = 2; base < 22; base++) {
  globalThis.describe(`base ${base}`, () => {
    for (const value of [0, 1, 255, 4096, 2 ** 40]) {
      const digits = value.toString(base);
      globalThis.it(`reads ${digits}`, () => assert.strictEqual(parseInt(digits, base), value));
      globalThis.it(`splits ${digits}`, async () => {
        assert.deepStrictEqual(await [...digits], digits.split(''));
      });
    }
  });
}
