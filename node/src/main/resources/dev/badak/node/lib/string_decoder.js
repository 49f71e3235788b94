// The module `string_decoder`. The class is a plain function, because old packages `call` it.
'use strict';

const codecs = require('binding/codecs');

const state = Symbol('decoder');

function StringDecoder(encoding) {
  const decoder = codecs.createPieceDecoder(encoding);
  this.encoding = decoder.encoding;
  Object.defineProperty(this, state, { value: decoder, configurable: true });
}

StringDecoder.prototype.write = function write(piece) {
  return typeof piece === 'string' ? piece : codecs.writePiece(this?.[state], piece);
};

StringDecoder.prototype.end = function end(piece) {
  const text = piece === undefined ? '' : this.write(piece);
  return text + codecs.endPieces(this[state]);
};

StringDecoder.prototype.text = function text(piece, offset) {
  codecs.endPieces(this[state]);
  return this.write(piece.slice(offset));
};

const getters = {
  lastChar: (decoder) => require('buffer').Buffer.concat([codecs.heldBytes(decoder)], 4),
  lastNeed: (decoder) => codecs.awaitedBytes(decoder) - codecs.heldBytes(decoder).length,
  lastTotal: codecs.awaitedBytes,
};
for (const [name, read] of Object.entries(getters)) {
  Object.defineProperty(StringDecoder.prototype, name, {
    get() {
      return read(this[state]);
    },
    enumerable: true,
    configurable: true,
  });
}

exports.StringDecoder = StringDecoder;
