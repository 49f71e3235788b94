// The base of hashes and ciphers. They are streams, but few are used so, and that state is made on
// demand.
'use strict';

const { inherit } = require('internal/stream/base');
const { Transform } = require('internal/stream/transform');

const STATE = Symbol('state');

function LazyTransform(handle, options) {
  this[STATE] = { handle, options, result: undefined };
}

inherit(LazyTransform, Transform);

for (const name of ['_readableState', '_writableState']) {
  Object.defineProperty(LazyTransform.prototype, name, {
    configurable: true,
    get() {
      if (!this[STATE]) return undefined;
      this._readableState = this._writableState = undefined;
      Transform.call(this, { ...this[STATE].options, decodeStrings: false });
      return this[name];
    },
    set(value) {
      Object.defineProperty(this, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}

module.exports = { LazyTransform, STATE };
