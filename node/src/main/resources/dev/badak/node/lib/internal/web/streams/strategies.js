// The two ready-made queuing strategies.
'use strict';

const { requireObject, typeError } = require('binding/errors');
const { brand, defineInterface } = require('internal/web/interface');

const byteStrategies = brand('ByteLengthQueuingStrategy');
const countStrategies = brand('CountQueuingStrategy');

const byBytes = { size: chunk => chunk.byteLength };
const byCount = { size: () => 1 };

function stateFrom(init, { size }) {
  const { highWaterMark } = requireObject('init', init);
  if (highWaterMark === undefined) {
    throw typeError('ERR_MISSING_OPTION', 'init.highWaterMark is required');
  }
  return { highWaterMark: +highWaterMark, size };
}

class ByteLengthQueuingStrategy {
  constructor(init) {
    byteStrategies.attach(this, stateFrom(init, byBytes));
  }

  get highWaterMark() {
    return byteStrategies.of(this).highWaterMark;
  }

  get size() {
    return byteStrategies.of(this).size;
  }
}

class CountQueuingStrategy {
  constructor(init) {
    countStrategies.attach(this, stateFrom(init, byCount));
  }

  get highWaterMark() {
    return countStrategies.of(this).highWaterMark;
  }

  get size() {
    return countStrategies.of(this).size;
  }
}

for (const Class of [ByteLengthQueuingStrategy, CountQueuingStrategy]) {
  defineInterface(Class, ({ highWaterMark }) => ({ highWaterMark }));
}

module.exports = { ByteLengthQueuingStrategy, CountQueuingStrategy };
